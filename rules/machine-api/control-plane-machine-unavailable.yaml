id: control-plane-machine-unavailable
title: The control plane machine set is short of available Machines
component: machine-api
severity: error
role: symptom
explanation: >-
  Fewer control-plane Machines are running with a ready node than the set asks for. The reason is in
  the missing Machine or its node, and one more loss may cost etcd its quorum.
remediation: |
  Find the Machine and its node:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master -o wide
  $ oc get nodes -l node-role.kubernetes.io/master
applies: cluster.version.in_range(">=4.12")
signature:
  pattern: 'Missing \d+ available replica\(s\)'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/status.go, text: 'Missing %d available replica(s)'}
cases:
  - name: one node is down
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Missing 1 available replica(s)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Missing 1 available replica(s)'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
