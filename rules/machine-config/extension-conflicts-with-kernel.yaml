id: extension-conflicts-with-kernel
title: The kernel-devel extension can be used only with the default kernel
component: machine-config
severity: error
explanation: >-
  One MachineConfig of the pool asks for the kernel-devel extension, and one for another kernel type
  than the default. That combination is not supported, and the pool cannot be rendered.
remediation: |
  Find the two settings:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,KERNEL:.spec.kernelType,EXTENSIONS:.spec.extensions
  Remove one of them from this pool.
signature:
  pattern: 'installing kernel-devel extension is not supported with kernelType'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'installing kernel-devel extension is not supported with kernelType'}
cases:
  - name: with large pages
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: installing kernel-devel extension is not supported with kernelType: 64k-pages'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: installing kernel-devel extension is not supported with kernelType: 64k-pages'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
