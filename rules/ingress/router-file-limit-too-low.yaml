id: router-file-limit-too-low
title: The router's connection limit needs more file descriptors than it may have
component: ingress
severity: error
explanation: >-
  HAProxy needs about two file descriptors for each connection that maxConnections allows. That
  exceeds the container's limit on open files, so HAProxy does not start.
remediation: |
  Read the setting:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.tuningOptions}'
  Lower maxConnections, or set it to -1 so that HAProxy derives it from the limit.
signature:
  pattern: '\[ALERT\].*Cannot raise FD limit to \d+'
  in: [{logs: openshift-ingress}]
only_if_failing: true
explains: [router-reload-fails]
sources:
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/limits.c, text: 'Cannot raise FD limit to %d'}
cases:
  - name: two million connections
    objects:
      - kind: Pod
        metadata: {name: router-default-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ingress/router-default-1/router/previous: |
        2024-03-05T11:59:00.000000000Z [ALERT] (18) : [/usr/sbin/haproxy.main()] Cannot raise FD limit to 4000237, limit is 1048576.
    expect: found
  - name: it only warns
    objects:
      - kind: Pod
        metadata: {name: router-default-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ingress/router-default-1/router/previous: |
        2024-03-05T11:59:00.000000000Z [WARNING] (18) : [/usr/sbin/haproxy.main()] Cannot raise FD limit to 40037, limit is 1024.
    expect: clear
