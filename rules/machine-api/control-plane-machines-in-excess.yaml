id: control-plane-machines-in-excess
title: There are more control-plane Machines than the machine set expects
component: machine-api
severity: error
explanation: >-
  The control plane machine set keeps one Machine for each index, the number at the end of its name.
  It found a surplus index, or several up-to-date Machines for one, and does nothing until the
  excess is removed.
remediation: |
  Compare the Machines with the set's replicas, and with etcd's members:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master -o wide
  $ oc -n openshift-machine-api get controlplanemachineset cluster -o yaml
  Delete the surplus Machine.
  DANGER: Deleting a control-plane Machine destroys its instance. Take an etcd backup, and never delete one that etcd needs for quorum.
applies: cluster.version.in_range(">=4.12")
signature:
  pattern:
    - ' index\(es\) in excess'
    - ' updated machine\(s\) in excess for index'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/controller.go, text: 'Observed %d index(es) in excess'}
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/controller.go, text: 'Observed %d updated machine(s) in excess for index %d'}
cases:
  - name: a fourth index exists
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Observed 1 index(es) in excess'}]}
    expect: found
  - name: one index has two Machines
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Observed 1 updated machine(s) in excess for index 2'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Observed 1 index(es) in excess'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
