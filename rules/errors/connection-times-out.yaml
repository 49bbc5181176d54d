id: connection-times-out
title: Connections to an endpoint time out or find no route
component: errors
severity: error
role: failure
explanation: >-
  Packets to the target get no reply, so it is unreachable and not merely refusing. A firewall,
  security group, route or proxy setting drops the traffic, or the host is gone. The components
  that report this are clients.
remediation: |
  Try the connection from a node, and see whether a proxy should be used:
  $ oc debug node/<any-node> -- chroot /host curl -ksv --max-time 10 https://{{ target }}/
  $ oc get proxy.config/cluster -o yaml
  Open the path to {{ target }}, or bring that host back.
signature:
  pattern:
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?dial tcp (?<address>\S+): i/o timeout'
    - 'https?://(?<host>[\w.:\[\]-]*\w).*dial tcp: i/o timeout'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?dial tcp (?<address>\S+): connect: (?:no route to host|network is unreachable|connection timed out)'
    - 'https?://(?<host>[\w.:\[\]-]*\w)\S* (?:context deadline exceeded \(Client\.Timeout|net/http: request canceled while waiting for connection|net/http: TLS handshake timeout)'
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
message: '{{ hit.where }} cannot reach {{ target }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'network is unreachable'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'connection timed out'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'no route to host'}
cases:
  - name: a firewall drops the traffic
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Get "https://idp.example.com/keys": dial tcp 192.0.2.9:443: i/o timeout'
    expect: found
    says: 'cannot reach idp.example.com'
  - name: a probe that timed out is about its own pod
    objects:
      - {kind: Pod, metadata: {name: console-6d9f7c5b4, namespace: openshift-console}, status: {phase: Pending}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: Unhealthy
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Readiness probe failed: Get "https://192.0.2.9:8443/": dial tcp 192.0.2.9:8443: i/o timeout'
    expect: clear
  - name: the kubelet of a ready node logs it
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    files: {node.journal: "Mar 05 11:35:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:37:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:39:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:41:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:43:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:45:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:47:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:49:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:51:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:53:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:55:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:57:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\nMar 05 11:59:00 node-a kubenswrapper[7]: dial tcp 192.0.2.5:6443: i/o timeout\n"}
    expect: clear
