id: sdn-mode-changed
title: OpenShiftSDN's isolation mode was changed, or is invalid
component: network
severity: error
explanation: >-
  OpenShiftSDN runs in the mode NetworkPolicy, Multitenant or Subnet, which is chosen at
  installation. The configuration names another mode than that, and the network operator refuses it.
  It keeps the running network as it is and applies nothing more, an update included.
remediation: |
  Compare openshiftSDNConfig.mode with the one that was last applied:
  $ oc get network.operator.openshift.io cluster -o yaml
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Put the applied mode back with `oc edit network.operator.openshift.io cluster`.
signature:
  pattern:
    - 'cannot change openshift-sdn mode'
    - 'invalid openshift-sdn mode'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'cannot change openshift-sdn mode'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'invalid openshift-sdn mode %q'}
cases:
  - name: the mode is edited
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change openshift-sdn mode].'}]}
    expect: found
  - name: the mode is misspelt
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid openshift-sdn mode "Multi"]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change openshift-sdn mode].'}]}
    expect: clear
