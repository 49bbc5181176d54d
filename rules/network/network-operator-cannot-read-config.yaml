id: network-operator-cannot-read-config
title: The network operator cannot read one of the cluster's configuration objects
component: network
severity: error
role: failure
explanation: >-
  The operator needs the Infrastructure and Network objects named cluster, and the config map
  kube-system/cluster-config-v1. It cannot get one of them, for the reason quoted below, so it
  applies no change to the network or the proxy.
remediation: |
  See whether they exist:
  $ oc get infrastructure,network.config.openshift.io cluster
  $ oc -n kube-system get configmap cluster-config-v1
  Restore a missing one from a backup. If all are there, the operator's way to the API is at fault.
signature:
  pattern:
    - 'Failed to get infrastructure status: '
    - 'Error getting infrastructure config '
    - "Error getting network config '"
    - "Error getting cluster config configmap '"
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/clusterconfig/clusterconfig_controller.go, text: 'Failed to get infrastructure status: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'Error getting infrastructure config %s: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "Error getting network config '%s': %v."}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "Error getting cluster config configmap '%s/%s': %v."}
cases:
  - name: the platform's status is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to get infrastructure status: infrastructures.config.openshift.io "cluster" not found'}]}
    expect: found
  - name: the proxy's controller lacks it too
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error getting infrastructure config cluster: infrastructures.config.openshift.io "cluster" not found'}]}
    expect: found
  - name: the network's configuration is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error getting network config ''cluster'': networks.config.openshift.io "cluster" not found.'}]}
    expect: found
  - name: the install-config cannot be fetched
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error getting cluster config configmap 'kube-system/cluster-config-v1': Unauthorized."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to get infrastructure status: infrastructures.config.openshift.io "cluster" not found'}]}
    expect: clear
