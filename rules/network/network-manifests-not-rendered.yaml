id: network-manifests-not-rendered
title: The network operator cannot render the network's manifests
component: network
severity: error
role: failure
explanation: >-
  The operator builds the network's manifests from its configuration and from facts that it reads in
  the cluster. That failed with the error quoted below, before anything was applied, so the network
  stays as it is and an update waits.
remediation: |
  Read the whole error, and the configuration that it comes from:
  $ oc -n openshift-network-operator logs deployment/network-operator --tail=100
  $ oc get network.operator.openshift.io cluster -o yaml
  Restore the object that it names, or take back the last change to the configuration.
signature:
  pattern:
    - 'Internal error while rendering operator configuration: '
    - 'Internal error while reconciling platform networking resources: '
    - 'Internal error while merging cluster configuration and operator configuration: '
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Internal error while rendering operator configuration: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Internal error while reconciling platform networking resources: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Internal error while merging cluster configuration and operator configuration: %v'}
cases:
  - name: rendering fails
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while rendering operator configuration: failed to render multus admission controller manifests'}]}
    expect: found
  - name: reading the cluster's facts fails
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Internal error while reconciling platform networking resources: failed to get infrastructure 'cluster'"}]}
    expect: found
  - name: merging the two configurations fails
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while merging cluster configuration and operator configuration: the object has been modified'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while rendering operator configuration: failed to render multus admission controller manifests'}]}
    expect: clear
