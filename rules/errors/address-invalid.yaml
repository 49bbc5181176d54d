id: address-invalid
title: An IP address or CIDR in a configuration is invalid
component: errors
severity: error
role: class
explanation: >-
  The value cannot be parsed as an IP address, a CIDR or a host and port. It is empty or mistyped,
  or an IPv6 address is joined to a port without brackets.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the quoted address where it is configured. If nobody set it, the component mishandles this cluster's address family: report that.
signature:
  pattern:
    - 'invalid CIDR address: '
    - 'address \S*: (?:too many colons in address|missing port in address|invalid port)'
    - '(?:netip\.)?Parse(?:Addr|Prefix)\(".*"\): '
    - 'invalid IP address: |does not appear to be an IPv4 or IPv6 (?:address|network)'
    - 'Error: (?:any valid|inet6?) (?:prefix|address) is expected rather than'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/net/ip.go, text: 'CIDR address'}
  - {repo: golang/go, release: go1.19.8, file: src/net/ipsock.go, text: 'too many colons in address'}
  - {repo: golang/go, release: go1.19.8, file: src/net/netip/netip.go, text: 'ParseAddr('}
  - {repo: python/cpython, release: v3.11.7, file: Lib/ipaddress.py, text: 'does not appear to be an IPv4 or IPv6'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: dial tcp: address fd00::1:6443: too many colons in address
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the address is in use
    expect: clear
