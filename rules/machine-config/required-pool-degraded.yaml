id: required-pool-degraded
title: The machine-config operator is held up by a degraded pool
component: machine-config
severity: error
role: symptom
explanation: >-
  The operator cannot finish its sync while a machine config pool is degraded. This message only
  counts the pool's nodes. The reason is in the pool's conditions, which name the node or the config
  that fails.
remediation: |
  Read the pool's NodeDegraded and RenderDegraded conditions:
  $ oc describe machineconfigpool {{ hit.captures.pool }}
signature:
  pattern: 'MachineConfigPool (?<pool>[\w.-]+) is not ready, retrying\. Status: \(pool degraded: true'
  in: [{operator: machine-config, source: condition}]
subjects: '"MachineConfigPool/" + hit.captures.pool'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'error MachineConfigPool %s is not ready, retrying. Status: (pool degraded:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'MachineConfigPool %s is not ready, retrying. Status: (pool degraded: %v'}
cases:
  - name: a node is degraded
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 2, updated: 2, unavailable: 1)]'
    expect: found
    says: 'machineconfigpool master'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 2, updated: 2, unavailable: 1)]'
    expect: clear
  - name: as release 5 words it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 5.0.0 because: during syncRequiredMachineConfigPools: [context deadline exceeded, MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 2, updated: 2, unavailable: 1, reason: x)]'
    expect: found
