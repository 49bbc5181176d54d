id: rendered-config-too-large
title: A pool's rendered config is too large for etcd
component: machine-config
severity: error
explanation: >-
  All of a pool's MachineConfigs are merged into one object, which must fit etcd's size limit of about
  1.5 MB. This one is too large, so the pool cannot be rendered.
remediation: |
  Find the largest configs and mirror lists:
  $ oc get machineconfigs -o json | jq -r '.items[] | "\(tostring | length) \(.metadata.name)"' | sort -n
  $ oc get imagedigestmirrorsets,imagetagmirrorsets,imagecontentsourcepolicies
  Compress large files or move them into a layered OS image, and mirror whole registries instead of single repositories.
signature:
  pattern: 'rendered MachineConfig [\w.-]+ is too large'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'rendered MachineConfig %s is too large'}
cases:
  - name: long mirror lists
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: size validation failed: rendered MachineConfig rendered-worker-b is too large (1700000 bytes, max 1572864 bytes).'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: size validation failed: rendered MachineConfig rendered-worker-b is too large (1700000 bytes, max 1572864 bytes).'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
