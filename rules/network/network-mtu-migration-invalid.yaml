id: network-mtu-migration-invalid
title: The MTU migration's values are incomplete or do not fit together
component: network
severity: error
explanation: >-
  An MTU migration states the cluster network's present MTU, its new one, and the new MTU of the
  machines, which must leave room for the tunnel's headers. One of these is missing or invalid, so
  the network operator does not start the migration.
remediation: |
  Compare the request with the MTU in use:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.migration.mtu}'
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
  Set network.from to the MTU in use, and machine.to to at least network.to plus 100 for OVN-Kubernetes (146 with IPsec) or 50 for OpenShiftSDN.
signature:
  pattern: 'invalid Migration\.MTU[,.]'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'invalid Migration.MTU, at least one of the required fields is missing'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'invalid Migration.MTU.Network.From(%d) not equal to the currently applied MTU(%d)'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'invalid Migration.MTU.Machine.To(%d), has to be in range: %d-%d'}
cases:
  - name: a value is left out
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [invalid Migration.MTU, at least one of the required fields is missing].'}]}
    expect: found
  - name: the starting value is wrong
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [invalid Migration.MTU.Network.From(1500) not equal to the currently applied MTU(1400)].'}]}
    expect: found
  - name: no room is left for the tunnel
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [invalid Migration.MTU.Machine.To(9000), has to be at least 9100].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [invalid Migration.MTU, at least one of the required fields is missing].'}]}
    expect: clear
