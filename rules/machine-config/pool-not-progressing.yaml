id: pool-not-progressing
title: A machine config pool has not reached its new configuration
component: machine-config
severity: error
role: symptom
explanation: >-
  The machine-config operator timed out waiting for a pool to finish its update. A mismatch of the
  controller version, the release version or the osImageURL means only that the pool still has its old
  configuration and OS image; it does not say why. The reason is on whichever node is updating or
  degraded.
remediation: |
  See which node holds the pool up, and read what its daemon and the controller say:
  $ oc describe machineconfigpool {{ hit.captures.pool }}
  $ oc get nodes -o wide
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=100
signature:
  pattern:
    - '(MachineConfigPool|pool) (?<pool>\S+) has not progressed to latest configuration'
    - 'required (MachineConfigPool|pool) (?<pool>\S+) is not ready, retrying'
  in: [{operator: machine-config}]
inputs:
  operators: {objects: ClusterOperator, name: machine-config}
severity_when:
  # The operator notes this at each sync while the pool is simply rolling.
  info: hit.source != "log" && !operators.seen().exists(o, o.is("Degraded") || o.is_not("Available"))
key: "{{ hit.captures.pool }}"
subjects: '"MachineConfigPool/" + hit.captures.pool'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'MachineConfigPool %s has not progressed to latest configuration'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'error required MachineConfigPool %s is not ready, retrying'}
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/operator/sync.go, text: 'error required pool %s is not ready, retrying'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'required MachineConfigPool %s is not ready, retrying'}
cases:
  - name: the operator is degraded on the master pool
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "error during syncRequiredMachineConfigPools: MachineConfigPool master has not progressed to latest configuration: osImageURL mismatch for master, retrying"}
    expect: found
    severity: error
  - name: the text is left over in a condition that is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "False", message: "pool master has not progressed to latest configuration"}]}
    expect: clear
  - name: the pool is simply rolling
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {extension: {lastSyncError: "error required MachineConfigPool master is not ready, retrying."}}
    expect: found
    severity: info
  - name: as release 5 words it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Unable to apply 5.0.0: during syncRequiredMachineConfigPools: [context deadline exceeded, required MachineConfigPool master is not ready, retrying. Status: (total: 3, ready 2, updated: 2, unavailable: 1, degraded: 0)]'
    expect: found
