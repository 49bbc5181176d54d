id: node-not-uncordoned
title: A node cannot be uncordoned after its update
component: machine-config
severity: error
role: failure
explanation: >-
  The node has its new config, and the daemon asked the machine-config controller to make it
  schedulable again. The controller did not do so in time: it is not running, or its change to the
  Node is refused. The pool waits for this node.
remediation: |
  See whether the controller runs, and what it says about the node:
  $ oc -n openshift-machine-config-operator get pods -l k8s-app=machine-config-controller -o wide
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=100
  Get the controller running, or exempt it from the webhook that guards Nodes.
signature:
  pattern:
    - 'failed to uncordon node'
    - 'something went wrong while attempting to uncordon node'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/drain/drain_controller.go, text: 'failed to uncordon node'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'something went wrong while attempting to uncordon node'}
cases:
  - name: the daemon gives up
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'failed to uncordon node: worker-0 after 10 minutes. Please see machine-config-controller logs for more information'
    expect: found
  - name: the wait breaks off
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'something went wrong while attempting to uncordon node: timeout'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'failed to uncordon node: worker-0 after 10 minutes. Please see machine-config-controller logs for more information'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
