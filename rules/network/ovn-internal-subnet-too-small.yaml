id: ovn-internal-subnet-too-small
title: An internal OVN subnet is too small for the number of nodes
component: network
severity: error
explanation: >-
  The join and transit switch subnets need an address for every node that the cluster network has
  room for. The one that is configured is not large enough, so the network operator rejects the
  configuration and applies nothing.
remediation: |
  Compare the subnet with clusterNetwork and its hostPrefix:
  $ oc get network.operator.openshift.io cluster -o yaml
  Give the subnet that the message names a shorter mask. A /14 with hostPrefix 23 has room for 512 nodes, and so needs at least a /22.
signature:
  pattern: 'is not large enough for the maximum number of nodes'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: '%s %s is not large enough for the maximum number of nodes which can be supported by ClusterNetwork'}
cases:
  - name: the join subnet is a /24
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalJoinSubnet 100.65.0.0/24 is not large enough for the maximum number of nodes which can be supported by ClusterNetwork]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalJoinSubnet 100.65.0.0/24 is not large enough for the maximum number of nodes which can be supported by ClusterNetwork]).'}]}
    expect: clear
