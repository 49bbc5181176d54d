id: kernel-type-invalid
title: A MachineConfig asks for a kernel type that the node cannot have
component: machine-config
severity: error
explanation: >-
  The kernelType of a MachineConfig is default, realtime or 64k-pages, and the last exists only for
  aarch64. This one is invalid or does not fit the nodes' architecture, so the pool cannot move to it.
remediation: |
  Find the MachineConfig that sets it:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,KERNEL:.spec.kernelType
  Correct the value. Give 64k-pages only to a pool whose nodes are all aarch64.
signature:
  pattern:
    - 'kernelType=[\w.-]+ is invalid'
    - '64k-pages is only supported for aarch64 architecture'
    - '(?:unhandled|Unhandled) kernel type'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'kernelType=%s is invalid'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/buildrequest/buildrequestopts.go, text: '64k-pages is only supported for aarch64 architecture'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'unhandled kernel type'}
cases:
  - name: a misspelt type
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: kernelType=rt is invalid'
    expect: found
  - name: large pages on x86
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: '64k-pages is only supported for aarch64 architecture'
    expect: found
  - name: the daemon does not know it
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'unhandled kernel type rt'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: kernelType=rt is invalid'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
