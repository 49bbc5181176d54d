id: machine-config-platform-unknown
title: The Infrastructure's status names no platform, so no machine config can be made
component: machine-config
severity: error
explanation: >-
  The base MachineConfigs come from templates for the cluster's platform. status.platformStatus.type
  is not set in the Infrastructure named cluster, so the controller cannot choose them.
remediation: |
  Look at the status:
  $ oc get infrastructure cluster -o yaml
  The installer sets it. If the object was recreated or restored without its status, put the status back from a backup.
signature:
  pattern: 'cannot generate MachineConfigs when no platformStatus\.type is set'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/template/render.go, text: 'cannot generate MachineConfigs when no platformStatus.type is set'}
cases:
  - name: the status is empty
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'cannot generate MachineConfigs when no platformStatus.type is set'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'cannot generate MachineConfigs when no platformStatus.type is set'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
