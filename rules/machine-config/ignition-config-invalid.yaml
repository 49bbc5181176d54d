id: ignition-config-invalid
title: A MachineConfig's Ignition config is invalid
component: machine-config
severity: error
explanation: >-
  The Ignition section of a MachineConfig does not parse or does not pass validation, and the report
  in the message says where. Its pool cannot be rendered, so no change or update reaches those nodes.
remediation: |
  Read the report in the pool's condition. The newest MachineConfig is the likely source:
  $ oc describe machineconfigpools
  $ oc get machineconfigs --sort-by=.metadata.creationTimestamp
  Correct or delete it. Butane catches such mistakes before they reach the cluster.
signature:
  pattern:
    - 'parsing Ignition (?:config spec v3|spec v2|config) failed with error'
    - 'parsing Ignition config spec v3\.\d+ failed with error'
    - 'invalid ignition (?:V3|V2) config found'
    - '(?:failed to convert Ignition config spec v2|unable to convert Ignition spec v2 config) to v3'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'parsing Ignition config spec v3 failed with error'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'parsing Ignition spec v2 failed with error'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'parsing Ignition config failed with error'}
  - {repo: openshift/machine-config-operator, release: release-4.19, file: pkg/controller/common/helpers.go, text: 'parsing Ignition config spec v3.5 failed with error'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'invalid ignition V3 config found'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'invalid ignition V2 config found'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'failed to convert Ignition config spec v2 to v3'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/ignition_converter.go, text: 'unable to convert Ignition spec v2 config to v3'}
cases:
  - name: a relative path
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: "Failed to render configuration for pool worker: parsing Ignition config spec v3 failed with error: config is not valid\nReport: error at $.storage.files.0.path: path not absolute"
    expect: found
  - name: as 4.16 words it
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: parsing Ignition config spec v3.2 failed with error: config is not valid'
    expect: found
  - name: it fails validation
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: invalid ignition V3 config found: error at $.systemd.units.0.name'
    expect: found
  - name: it cannot be converted
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: failed to convert Ignition config spec v2 to v3: duplicate file'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: "Failed to render configuration for pool worker: parsing Ignition config spec v3 failed with error: config is not valid\nReport: error at $.storage.files.0.path: path not absolute"
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
