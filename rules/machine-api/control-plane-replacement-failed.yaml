id: control-plane-replacement-failed
title: A replacement control-plane Machine has failed
component: machine-api
severity: error
role: failure
explanation: >-
  The control plane machine set created a Machine to replace another, and the new one reports an
  error. The set stops its rollout there, and keeps the old Machine.
remediation: |
  Read the new Machine's error:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master -o wide
  $ oc -n openshift-machine-api describe machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master
  Correct the set's template, then delete the failed replacement so that it is made again.
  DANGER: Deleting a control-plane Machine destroys its instance. Take an etcd backup, and never delete one that etcd needs for quorum.
applies: cluster.version.in_range(">=4.12")
signature:
  pattern: ' replacement machine\(s\) in error state'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/controller.go, text: 'Observed %d replacement machine(s) in error state'}
cases:
  - name: the new instance type is refused
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Observed 1 replacement machine(s) in error state'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Observed 1 replacement machine(s) in error state'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
