id: layering-on-non-coreos-node
title: A pool with a layered OS image has a node that does not run CoreOS
component: machine-config
severity: error
explanation: >-
  On-cluster image layering replaces a node's whole OS image, which works only on CoreOS. This pool
  has a MachineOSConfig and also a node with another OS, such as package-based RHEL.
remediation: |
  See each node's OS, and which pools are layered:
  $ oc get nodes -o wide
  $ oc get machineosconfigs
  Move that node to a pool without a MachineOSConfig.
signature:
  pattern:
    - 'on-cluster layering is only supported on CoreOS-based nodes'
    - 'on-cluster layering on non-CoreOS nodes is not supported'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'on-cluster layering is only supported on CoreOS-based nodes'}
  - {repo: openshift/machine-config-operator, release: release-4.19, file: pkg/daemon/update.go, text: 'on-cluster layering on non-CoreOS nodes is not supported'}
cases:
  - name: the operator finds it
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'on-cluster layering is only supported on CoreOS-based nodes: non-CoreOS OS "rhel" detected on node "worker-0"'
    expect: found
  - name: the daemon finds it
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'on-cluster layering on non-CoreOS nodes is not supported'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'on-cluster layering is only supported on CoreOS-based nodes: non-CoreOS OS "rhel" detected on node "worker-0"'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
