id: coredns-upstream-unreachable
title: CoreDNS gets no answer from its upstream DNS server
component: dns
severity: error
role: class
explanation: >-
  CoreDNS answers for the cluster's own names and forwards all others to an upstream server, by
  default the one in the node's resolv.conf. That server keeps failing to answer, so pods cannot
  resolve routes, registries or cloud endpoints.
remediation: |
  Ask the server directly from the node, and see where its address is configured:
  $ oc debug node/{{ hit.node }} -- chroot /host dig @{{ hit.captures.server }} . NS
  $ oc get dns.operator.openshift.io default -o yaml
  If the node gets no answer either, repair the server or open port 53 to it. If it does, traffic from pods is not leaving the node.
signature:
  pattern: &failure 'plugin/errors: .*(->|dial (udp|tcp) )(?<server>[^\s>]+):53: .*(i/o timeout|connection refused|no route to host|network is unreachable)'
  in: &servers [{logs: openshift-dns}, {logs: "openshift-*-infra", container: coredns}]
  unless: &local '->(127\.0\.0\.\d+|\[::1\]):53: i/o timeout'
  per: [server]
  # A lost packet now and then is normal.
  at_least: 3
  within: 15m
inputs:
  bursts: {pattern: *failure, in: *servers, unless: *local, per: [server], at_least: 3, within: 1m}
  lookups: {pattern: 'lookup \S+( on \S+)?: .*(server misbehaving|i/o timeout)', in: [{kind: "*"}]}
let:
  is_missed: >-
    lookups.seen().exists(l, l.active && !(l.operator in ["insights", "openshift-samples", "marketplace"])
    && (l.namespace == null || is_platform(l.namespace)))
when:
  - hit.active
  - is_missed || bursts.seen().exists(b, b.active && b.captures.server == hit.captures.server)
severity_when:
  # Disconnected clusters ask for outside names all day. It is grave when something else suffers.
  warning: '!is_missed'
culprit: hit.captures.server
message: "{{ hit.where }} failed {{ hit.count }} times to ask {{ hit.captures.server }}: {{ hit.text }}"
explains: [dns-server-unreachable, name-not-resolved]
sources:
  - {repo: coredns/coredns, release: master, file: plugin/errors/errors.go, text: '"%d %s %s: %s"'}
cases:
  - name: an operator's lookups fail with it
    objects: &suffering
      - &operator {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", message: "dial tcp: lookup console.apps.example.com on 172.30.0.10:53: server misbehaving"}]}}
    logs:
      openshift-dns/dns-default-x2x4z/dns: |
        2024-03-05T11:59:01.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:02.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40002->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:03.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40003->192.0.2.53:53: i/o timeout
    expect: found
    severity: error
    says: to ask 192.0.2.53
  - name: the failures are minutes apart, and an operator suffers
    objects: *suffering
    logs: &sparse
      openshift-dns/dns-default-x2x4z/dns: |
        2024-03-05T11:49:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T11:54:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40002->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40003->192.0.2.53:53: i/o timeout
    expect: found
    severity: error
  - name: the failures are minutes apart, and nothing suffers
    logs: *sparse
    expect: clear
  - name: one lost packet
    logs: {openshift-dns/dns-default-x2x4z/dns: "2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout"}
    expect: clear
  - name: only an application asks for an outside name
    objects:
      - {kind: Event, metadata: {name: e, namespace: shop}, type: Warning, involvedObject: {kind: Pod, namespace: shop, name: app-1}, lastTimestamp: "2024-03-05T11:59:00Z", message: "lookup example.com on 172.30.0.10:53: server misbehaving"}
    logs:
      openshift-dns/dns-default-x2x4z/dns: |
        2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:10.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:20.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
    expect: found
    severity: warning
  - name: the server has answered for an hour
    objects: [*operator]
    logs:
      openshift-dns/dns-default-x2x4z/dns: |
        2024-03-05T10:59:01.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T10:59:02.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40002->192.0.2.53:53: i/o timeout
        2024-03-05T10:59:03.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40003->192.0.2.53:53: i/o timeout
    expect: clear
