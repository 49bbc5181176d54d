id: route-cannot-be-added
title: The kernel refuses a route that a component adds
component: errors
severity: error
role: class
explanation: >-
  Adding the route fails. Its gateway is not on a network that the interface is connected to, or a
  route to the same destination is already there.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the route with ip route and ip address on the node. Correct the gateway, or remove the route that conflicts.
signature:
  pattern:
    - '(?:[Ff]ailed|[Uu]nable|[Ee]rror) (?:to add|adding|to replace|to set) .*\broute.*: (?:network is unreachable|file exists|invalid argument|no route to host)'
    - 'Nexthop has invalid gateway|RTNETLINK answers: Network is unreachable'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {kind: Pod, source: event}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: pkg/ipam/ipam_linux.go, text: 'failed to add route'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to create pod sandbox: failed to add route ''192.0.2.0/24 via 198.51.100.1 dev net1'': network is unreachable'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'dial tcp 192.0.2.1:443: connect: network is unreachable'
    expect: clear
