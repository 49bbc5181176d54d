id: ignition-kernel-arguments-changed
title: A MachineConfig changes Ignition's kernelArguments, which apply only at first boot
component: machine-config
severity: error
explanation: >-
  Kernel arguments inside the Ignition config take effect only when a node is provisioned, so a change
  to them is unreconcilable. A running node takes them from the MachineConfig's own kernelArguments
  field.
remediation: |
  Find the MachineConfig that has them:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,ARGUMENTS:.spec.config.kernelArguments
  Move them from spec.config.kernelArguments to spec.kernelArguments.
signature:
  pattern: 'ignition kargs section contains changes'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'ignition kargs section contains changes'}
cases:
  - name: they were added
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: ignition kargs section contains changes: unreconcilable'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: ignition kargs section contains changes: unreconcilable'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
