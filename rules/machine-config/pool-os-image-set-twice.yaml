id: pool-os-image-set-twice
title: A pool has both an OS image stream and a MachineConfig that overrides its OS image
component: machine-config
severity: error
explanation: >-
  A pool's OS comes either from spec.osImageStream or from a MachineConfig's osImageURL. This pool has
  both, so it is not rendered.
remediation: |
  Find the MachineConfig that sets the image:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,IMAGE:.spec.osImageURL
  Remove the override or the pool's stream. The nodes reboot if their image changes.
signature:
  pattern: 'cannot override MachineConfig osImageURL and set MachineConfigPool spec\.osImageStream\.name simultaneously'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'cannot override MachineConfig osImageURL and set MachineConfigPool spec.osImageStream.name simultaneously'}
cases:
  - name: both are set
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: cannot override MachineConfig osImageURL and set MachineConfigPool spec.osImageStream.name simultaneously'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: cannot override MachineConfig osImageURL and set MachineConfigPool spec.osImageStream.name simultaneously'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
