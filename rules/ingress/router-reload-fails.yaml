id: router-reload-fails
title: The router cannot reload HAProxy
component: ingress
severity: error
role: failure
proves_harm: true
explanation: >-
  The router writes one HAProxy configuration for all routes, and the reload that should apply it
  fails. A running router goes on with its last good configuration, so new routes and moved pods get
  errors. HAProxy's ALERT lines say why.
remediation: |
  Read the ALERT lines:
  $ oc -n openshift-ingress logs {{ hit.pod }} -c router --tail=50
  {{ alert.text.contains("old process") ? "An old HAProxy process hangs and does not hand over its sockets. Delete this one pod, while another router is ready." : "If they name a backend or a certificate file, correct or remove that route's annotation or certificate. Do not restart the routers before a reload has worked." }}
signature:
  pattern: 'error reloading router'
  in: [{logs: openshift-ingress}]
  # The router reaped the script before it read the exit status: the reload itself worked.
  unless: 'no child processes'
  cleared_by: 'router reloaded'
inputs:
  alerts: {pattern: '\[ALERT\] ', in: [{logs: openshift-ingress}], unless: 'Fatal errors found|Error\(s\) found'}
let:
  alert: alerts.about(hit).seen().first()
split_by: alert.gist()
message: "{{ hit.where }}: {{ alert.text.orValue(hit.text) }}"
evidence: alert
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/router, release: release-4.22, file: pkg/router/template/router.go, text: 'error reloading router'}
cases:
  - name: an annotation does not parse
    logs:
      openshift-ingress/router-default-1/router: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 limiter.go:165] error reloading router: exit status 1
        2024-03-05T11:59:00.000000000Z [ALERT] (31) : config : parsing [haproxy.config:210] : timer overflow in argument '999d' to 'timeout server'
    expect: found
    says: timer overflow
  - name: the next reload worked
    logs:
      openshift-ingress/router-default-1/router: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 limiter.go:165] error reloading router: exit status 1
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 router.go:1] "msg"="router reloaded"
    expect: clear
  - name: only the exit status was lost
    logs:
      openshift-ingress/router-default-1/router: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 limiter.go:165] error reloading router: waitid: no child processes
    expect: clear
