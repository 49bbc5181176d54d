id: network-interface-missing
title: A network interface that is asked for does not exist
component: errors
severity: error
role: class
explanation: >-
  The node has no link of the configured name. The NIC is named differently on this node or was
  renamed by an OS update, or the bond, VLAN or bridge was never created.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the name with ip link on the node. Correct it in the configuration, or create the interface.
signature:
  pattern:
    - 'Link not found'
    - 'no such network interface'
    - 'Cannot find device "|Device "[^"]+" does not exist'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {kind: Pod, source: event}
  unless: 'br-ex'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/vendor/github.com/vishvananda/netlink/link_linux.go, text: 'Link not found'}
  - {repo: golang/go, release: go1.19.8, file: src/net/interface.go, text: 'no such network interface'}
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
        message: 'Failed to create pod sandbox: error adding container to network "storage": failed to lookup master "ens224": Link not found'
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
        message: 'Failed to create pod sandbox: the network is not ready'
    expect: clear
