id: network-waits-for-degraded-pool
title: A degraded machine config pool holds up a change to the network
component: network
severity: error
role: symptom
explanation: >-
  The network operator changes nodes through MachineConfigs, for IPsec or for a migration of the
  network plugin. A machine config pool is degraded and does not roll them out, so the change stands
  still until that pool is repaired.
remediation: |
  Find the pool, and the node that it is stuck on:
  $ oc get machineconfigpools
  $ oc describe clusteroperator machine-config
  Repair that node. The network operator then carries on by itself.
signature:
  pattern:
    - 'machine config pool in degraded state'
    - 'MCP is degraded, network type migration cannot proceed'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/machineconfig_status.go, text: '%s machine config pool in degraded state'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/controller/clusterconfig/migration.go, text: 'MCP is degraded, network type migration cannot proceed'}
cases:
  - name: an IPsec rollout waits
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'worker machine config pool in degraded state'}]}
    expect: found
  - name: a live migration waits
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to process SDN live migration (MCP is degraded, network type migration cannot proceed).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'worker machine config pool in degraded state'}]}
    expect: clear
