id: control-plane-machines-not-ready
title: The control plane machine set finds no ready control-plane Machine
component: machine-api
severity: error
role: failure
explanation: >-
  None of the Machines that the control plane machine set selects is running and linked to a ready
  node. If the control plane itself works, the Machines do not describe its real instances, or the
  set's selector misses them. The set replaces nothing in this state.
remediation: |
  Compare the Machines with the nodes and with the set's selector:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master -o wide
  $ oc get nodes -l node-role.kubernetes.io/master
  $ oc -n openshift-machine-api get controlplanemachineset cluster -o yaml
  Correct the Machines' provider settings or the credentials with which they are looked up. Do not delete them: that destroys their instances.
applies: cluster.version.in_range(">=4.12")
signature:
  pattern: 'No ready control plane machines found'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/controller.go, text: 'No ready control plane machines found'}
cases:
  - name: no Machine has a node
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No ready control plane machines found'}]}
    expect: found
  - name: the operator repeats it
    objects:
      - kind: ClusterOperator
        metadata: {name: control-plane-machine-set}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No ready control plane machines found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No ready control plane machines found'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
