id: port-already-in-use
title: A container cannot listen, because its port is already in use
component: errors
severity: error
role: class
explanation: >-
  Another process holds the port. For a pod on the host's network that is a service on the node,
  or an old copy of the same container that was never stopped.
remediation: |
  Find the process that listens on it:
  $ oc debug node/{{ hit.node }} -- chroot /host ss -tulpn
  Stop that process, or move it to another port.
signature:
  pattern:
    - '(?:listen \w+ \S*:(?<port>\d+): )?bind: address already in use'
    - 'cannot bind socket (?:\(Address (?:already )?in use\) )?(?:for )?\[\S*:(?<port>\d+)\]'
    - '\[Errno 98\] Address (?:already )?in use|EADDRINUSE|BindException: Address (?:already )?in use'
  in: [{kind: "*"}, {logs: openshift-ingress}]
only_if_failing: true
key: '{{ hit.captures.port }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
explains: [router-reload-fails]
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'address already in use'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/sock_inet.c, text: 'cannot bind socket'}
cases:
  - name: an agent on the node has the port
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 a.go:1] listen tcp 0.0.0.0:9100: bind: address already in use
    expect: found
    says: ':9100'
  - name: it got the port on a later try
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] listen tcp :9100: bind: address already in use
    expect: clear
  - name: the node already serves the router's port
    objects:
      - kind: Pod
        metadata: {name: router-default-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ingress/router-default-1/router: |
        2024-03-05T11:59:00.000000000Z [ALERT] 064/115900 (22) : Starting frontend public: cannot bind socket [0.0.0.0:80]
    expect: found
