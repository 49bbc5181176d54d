id: pool-selector-empty
title: A pool has an empty selector, and is ignored
component: machine-config
severity: warning
explanation: >-
  A pool with an empty nodeSelector or machineConfigSelector would select everything, so the
  controller does not act on it.
remediation: |
  Look at the selectors:
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,NODES:.spec.nodeSelector,CONFIGS:.spec.machineConfigSelector
  Give the pool a label to select by.
signature:
  pattern: 'This machineconfigpool is selecting all (?:nodes|machineconfigs)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/node/node_controller.go, text: 'This machineconfigpool is selecting all nodes'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'This machineconfigpool is selecting all machineconfigs'}
cases:
  - name: no node selector
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'This machineconfigpool is selecting all nodes. A non-empty selector is required.'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'This machineconfigpool is selecting all nodes. A non-empty selector is required.'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
