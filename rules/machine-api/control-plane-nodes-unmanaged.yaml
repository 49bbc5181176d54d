id: control-plane-nodes-unmanaged
title: A control-plane node has no Machine
component: machine-api
severity: error
explanation: >-
  The control plane machine set acts only when every control-plane node belongs to one of its
  Machines. It found an unmanaged node, such as one that was added by hand or is left from a deleted
  Machine, and makes no replacement or update until that is settled.
remediation: |
  Find the node that no Machine lists:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master -o wide
  $ oc get nodes -l node-role.kubernetes.io/master
  If its instance is gone, delete the Node object. If it is a working member, create a Machine that describes its instance.
applies: cluster.version.in_range(">=4.12")
signature:
  pattern: ' unmanaged node\(s\)'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/controller.go, text: 'Found %d unmanaged node(s)'}
cases:
  - name: a node was added by hand
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Found 1 unmanaged node(s)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Found 1 unmanaged node(s)'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
