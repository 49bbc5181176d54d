id: network-migration-blocked-by-multitenant
title: OpenShiftSDN's multitenant mode rules out the live migration
component: network
severity: error
explanation: >-
  The live migration to OVN-Kubernetes cannot carry over the isolation of OpenShiftSDN's Multitenant
  mode, so the network operator does not start it, and stays degraded while it is requested.
remediation: |
  Confirm the mode:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork.openshiftSDNConfig.mode}'
  Put spec.networkType of network.config.openshift.io/cluster back to OpenShiftSDN, and remove the annotation network.openshift.io/network-type-migration. Write network policies for the isolation that you need, and use the offline migration.
signature:
  pattern: 'live migration is not supported on SDN Multitenant clusters'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network type live migration is not supported on SDN Multitenant clusters'}
cases:
  - name: the mode is Multitenant
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network type live migration is not supported on SDN Multitenant clusters).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network type live migration is not supported on SDN Multitenant clusters).'}]}
    expect: clear
