id: network-config-rejected
title: The network operator rejects the cluster's network configuration
component: network
severity: error
role: failure
explanation: >-
  The network configuration was changed to something invalid, or in a field that cannot change on a
  running cluster. The operator keeps the old network and applies nothing, an update included, until
  the change is taken back.
remediation: |
  Compare the configuration with the one that was last applied:
  $ oc get network.config.openshift.io,network.operator.openshift.io cluster -o yaml
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Restore the field that the message names. The MTU and the network type can be changed only by their migration procedures.
signature:
  pattern:
    - 'Not applying unsafe configuration change'
    - 'The (cluster|operator) configuration is invalid \('
  in: [{operator: network}]
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Not applying unsafe configuration change'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/clusterconfig/clusterconfig_controller.go, text: 'The cluster configuration is invalid ('}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'The operator configuration is invalid ('}
cases:
  - name: the MTU was edited in place
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", message: "Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]. Use 'oc edit network.operator.openshift.io cluster' to undo the change."}]}
    expect: found
    says: cannot change ovn-kubernetes MTU
  - name: a passing failure to apply
    objects:
      - {kind: ClusterOperator, metadata: {name: network}, status: {conditions: [{type: Degraded, status: "True", message: "Error while updating operator configuration: could not apply ConfigMap"}]}}
    expect: clear
