id: network-mtu-out-of-range
title: The cluster network's MTU is set to an invalid value
component: network
severity: error
explanation: >-
  The configured MTU is outside the range that the network plugin accepts or, in no-overlay mode,
  above the MTU of the hosts. The network operator rejects it. It keeps the running network as it is
  and applies nothing more, an update included.
remediation: |
  Read the value, and the one in use:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork}'
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
  On a running cluster, put the one in use back. For a new cluster, leave mtu out, and the operator derives it from the nodes.
signature:
  pattern:
    - '\binvalid MTU \d+'
    - 'Invalid MTU configuration for no-overlay mode'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'invalid MTU %d'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: "Invalid MTU configuration for no-overlay mode: %v. Use 'oc edit network.operator.openshift.io cluster' to fix."}
cases:
  - name: it is too large for any network
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid MTU 70000]).'}]}
    expect: found
  - name: it exceeds the hosts' without an overlay
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Invalid MTU configuration for no-overlay mode: invalid MTU 9000 for no-overlay mode: cannot exceed host MTU 1500.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid MTU 70000]).'}]}
    expect: clear
