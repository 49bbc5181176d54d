id: router-error-page-invalid
title: HAProxy rejects a router's custom error page
component: ingress
severity: error
explanation: >-
  A custom error page must be a whole HTTP response, with a status line, headers and an empty line.
  HAProxy cannot parse this one, so the router's configuration does not load.
remediation: |
  Find the ConfigMap, which is in openshift-config:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.httpErrorCodePages}'
  Begin each page with the headers of the router's default page, with CRLF line ends.
signature:
  pattern: '\[ALERT\].*errorfile.*unabled? to parse headers'
  in: [{logs: openshift-ingress}]
only_if_failing: true
explains: [router-reload-fails]
sources:
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/http_htx.c, text: 'unable to parse headers'}
cases:
  - name: bare HTML
    objects:
      - kind: Pod
        metadata: {name: router-default-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ingress/router-default-1/router/previous: |
        2024-03-05T11:59:00.000000000Z [ALERT] (18) : parsing [/var/lib/haproxy/conf/haproxy.config:52] : errorfile : error-page-503.http: unable to parse headers (error offset: 0)
    expect: found
  - name: another alert
    objects:
      - kind: Pod
        metadata: {name: router-default-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ingress/router-default-1/router/previous: |
        2024-03-05T11:59:00.000000000Z [ALERT] (18) : Fatal errors found in configuration.
    expect: clear
