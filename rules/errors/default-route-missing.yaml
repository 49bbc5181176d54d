id: default-route-missing
title: A node has no default route
component: errors
severity: error
role: class
explanation: >-
  The component picks the node's address or interface by its default route, and there is none. DHCP
  gave no gateway, or the static network configuration lacks one.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Give the node's main interface a default gateway, even on an isolated network.
signature:
  pattern:
    - '(?i:no) default routes? found'
    - 'unable to select an IP from default routes'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/net/interface.go, text: 'no default routes found'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/net/interface.go, text: 'unable to select an IP from default routes'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the default route is admitted
    expect: clear
