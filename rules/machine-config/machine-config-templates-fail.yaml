id: machine-config-templates-fail
title: The machine-config controller cannot generate the base MachineConfigs
component: machine-config
severity: error
role: failure
explanation: >-
  The controller fills the release's templates with the cluster's settings to make each role's base
  MachineConfig. A template fails on one of those settings, so no new config is rendered.
remediation: |
  The error names the template and the value that it lacks. Compare that with the settings:
  $ oc get controllerconfig machine-config-controller -o jsonpath='{.status.conditions}'
  $ oc get infrastructure,network.config.openshift.io,proxy cluster -o yaml
signature:
  pattern: 'failed to create MachineConfig for role'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
split_by: hit.gist()
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/template/render.go, text: 'failed to create MachineConfig for role'}
cases:
  - name: a value is missing
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'failed to create MachineConfig for role master: failed to execute template: index out of range'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'failed to create MachineConfig for role master: failed to execute template: index out of range'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
