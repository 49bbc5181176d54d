id: connection-refused
title: Connections to an endpoint are refused
component: errors
severity: error
role: failure
explanation: >-
  The host is reachable, but nothing listens on that port: the server behind it is down, or its
  service or load balancer has no healthy backend. The components that report this are clients,
  and the fault is at the target.
remediation: |
  Find what should serve {{ hit.captures.address }}, and why it does not:
  $ oc get services,endpoints -A -o wide
  $ oc get pods -A -o wide
  For an address outside the cluster, check that server or load balancer and its backends.
signature:
  pattern: '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?dial tcp (?<address>\S+): (?:connect|getsockopt): connection refused'
  unless: '[Pp]robe |lookup |failed calling webhook'
  in: [{kind: "*"}, {unit: kubelet}]
let:
  target: hit.captures.host.orValue(hit.captures.address)
only_if_failing: true
when:
  # A ready kubelet is refused by each API server that restarts.
  - hit.source != "log" || !hit.ready()
key: '{{ target.contains(".apps.") ? "*.apps" : target.extract("^[^.:]+").generalised() }}:{{ hit.captures.address.extract(r":(\d+)$") }}'
culprit: target
message: '{{ hit.where }} is refused by {{ target }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'connection refused'}
cases:
  - name: the load balancer has no backend
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Get "https://api-int.example.com:6443/healthz": dial tcp 192.0.2.5:6443: connect: connection refused'
    expect: found
    says: 'refused by api-int.example.com:6443'
  - name: seconds into a restart of the API server
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'dial tcp 192.0.2.5:6443: connect: connection refused'
    expect: clear
  - name: the kubelet of a ready node logs it
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    files: {node.journal: "Mar 05 11:35:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:37:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:39:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:41:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:43:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:45:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:47:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:49:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:51:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:53:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:55:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:57:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\nMar 05 11:59:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: connect: connection refused\n"}
    expect: clear
