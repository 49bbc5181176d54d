id: pool-selects-no-configs
title: A pool's selector matches no MachineConfig
component: machine-config
severity: error
explanation: >-
  A pool is rendered from the MachineConfigs that its machineConfigSelector matches, and there are
  none. A custom pool must select the worker configs as well as its own.
remediation: |
  Compare the selectors with the configs' role labels:
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.machineConfigSelector
  $ oc get machineconfigs -L machineconfiguration.openshift.io/role
  Let the selector match the role worker and the pool's own role.
signature:
  pattern: 'no MachineConfigs found matching selector'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'no MachineConfigs found matching selector'}
cases:
  - name: only its own role
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool infra: no MachineConfigs found matching selector machineconfiguration.openshift.io/role=infra'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool infra: no MachineConfigs found matching selector machineconfiguration.openshift.io/role=infra'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
