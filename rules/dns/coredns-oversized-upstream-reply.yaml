id: coredns-oversized-upstream-reply
title: CoreDNS drops upstream replies that are larger than it asked for
component: dns
severity: warning
explanation: >-
  The upstream DNS server sends UDP replies beyond the size that the query allowed, instead of
  truncating them. CoreDNS cannot parse them and answers SERVFAIL, so names with long answers never
  resolve while all others do.
remediation: |
  See which names fail:
  $ oc -n openshift-dns logs {{ hit.pod }} -c dns --tail=200
  Set spec.upstreamResolvers.protocolStrategy to TCP in dns.operator.openshift.io/default where the release has that field, or update to a later z-stream.
signature:
  pattern: 'plugin/errors: \d+ (?<name>\S+) \S+ dns: (?<how>overflow unpacking uint|overflowing header size)'
  in: [{logs: openshift-dns}]
inputs:
  lookups: {pattern: 'lookup \S+ on \S+ server misbehaving', in: [{kind: "*"}]}
severity_when:
  error: lookups.seen().exists(l, l.active && l.text.contains(hit.captures.name.extract(r'^(.+?)\.?$')))
bugs:
  - id: OCPBUGS-27397
    evidence: derived
    affects: {running: "4.13 || 4.14"}
    fixed_in: [release-4.13, release-4.14, 4.15.0]
    to_confirm: Query {{ hit.captures.name }} at the upstream server with `dig +noedns +ignore`. With this bug the reply exceeds 512 bytes.
  - {id: OCPBUGS-6829, evidence: generic}
  - {id: coredns/coredns#5998, evidence: generic}
explains: [name-not-resolved]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: vendor/github.com/miekg/dns/msg_helpers.go, text: 'overflow unpacking uint'}
  - {repo: openshift/microshift, release: release-4.20, file: vendor/github.com/miekg/dns/msg_helpers.go, text: 'overflowing header size'}
cases:
  - name: a long answer fails
    cluster: {version: 4.14.3}
    objects:
      - {kind: ClusterOperator, metadata: {name: image-registry}, status: {conditions: [{type: Degraded, status: "True", message: "lookup login.example.com on 172.30.0.10:53: server misbehaving"}]}}
    logs: {openshift-dns/dns-default-x2x4z/dns: "2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 login.example.com. A: dns: overflow unpacking uint32"}
    expect: found
    severity: error
    bugs: {OCPBUGS-27397: suspected}
  - name: a timeout
    logs: {openshift-dns/dns-default-x2x4z/dns: "2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 login.example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout"}
    expect: clear
