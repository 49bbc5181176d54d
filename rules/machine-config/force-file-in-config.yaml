id: force-file-in-config
title: A MachineConfig tries to create the daemon's force file
component: machine-config
severity: error
explanation: >-
  The force file makes the daemon skip its validation and apply the config again. A MachineConfig that
  wrote it would do so at every update, so that config is unreconcilable.
remediation: |
  Find the MachineConfig that has it:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Take the file {{ hit.captures.path }} out of it.
signature:
  pattern: 'cannot create (?<path>[\w./-]+) via Ignition'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'cannot create %s via Ignition'}
cases:
  - name: it is among the files
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: cannot create /run/machine-config-daemon-force via Ignition'
    expect: found
    says: Take the file /run/machine-config-daemon-force out
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: cannot create /run/machine-config-daemon-force via Ignition'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
