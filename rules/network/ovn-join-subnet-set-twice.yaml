id: ovn-join-subnet-set-twice
title: OVN's join subnet is set in two fields that disagree
component: network
severity: error
explanation: >-
  The older field v4InternalSubnet or v6InternalSubnet and the newer internalJoinSubnet name the
  same subnet, and must be equal when both are set. They differ, so the network operator rejects the
  configuration and applies nothing.
remediation: |
  Compare the two:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig}'
  Remove the older field, or give it the same value.
signature:
  pattern: 'InternalSubnet will be deprecated soon, until then it must be same as'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'v4InternalSubnet will be deprecated soon, until then it must be same as v4InternalJoinSubnet %s'}
cases:
  - name: the old field was left behind
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalSubnet will be deprecated soon, until then it must be same as v4InternalJoinSubnet 100.66.0.0/16 ]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalSubnet will be deprecated soon, until then it must be same as v4InternalJoinSubnet 100.66.0.0/16 ]).'}]}
    expect: clear
