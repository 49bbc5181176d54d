id: pinned-image-sets-not-listed
title: The controller cannot work out a pool's pinned image sets
component: machine-config
severity: error
role: failure
explanation: >-
  The controller lists the PinnedImageSets that match a pool in that pool's spec. It failed to, so the
  pool is degraded and its nodes do not pull those images.
remediation: |
  Compare the error with the sets' labels and the pool's selector:
  $ oc describe machineconfigpool {{ hit.captures.pool }}
  $ oc get pinnedimagesets --show-labels
signature:
  pattern: 'Failed to populate pinned image sets for pool (?<pool>[\w.-]+)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/pinnedimageset/pinned_image_set.go, text: 'Failed to populate pinned image sets for pool'}
cases:
  - name: the update fails
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to populate pinned image sets for pool worker: invalid label selector'
    expect: found
    says: 'machineconfigpool worker'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to populate pinned image sets for pool worker: invalid label selector'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
