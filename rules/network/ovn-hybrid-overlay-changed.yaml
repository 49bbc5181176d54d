id: ovn-hybrid-overlay-changed
title: The hybrid overlay network was edited while it runs
component: network
severity: error
explanation: >-
  The hybrid overlay, which connects Windows nodes, can be turned on but not edited afterwards. The
  network operator refuses the change to hybridOverlayConfig. It keeps the running network as it is
  and applies nothing more, an update included.
remediation: |
  Compare hybridOverlayConfig with the one that was last applied:
  $ oc get network.operator.openshift.io cluster -o yaml
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Put the applied values back with `oc edit network.operator.openshift.io cluster`.
signature:
  pattern: 'cannot edit a running hybrid overlay network'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'cannot edit a running hybrid overlay network'}
cases:
  - name: its range is edited
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot edit a running hybrid overlay network].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot edit a running hybrid overlay network].'}]}
    expect: clear
