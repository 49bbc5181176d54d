id: control-plane-machine-set-failing
title: The control plane machine set keeps failing with one error
component: machine-api
severity: error
role: failure
explanation: >-
  The control plane machine set's operator has met the error quoted below many times in a row. Until
  it is gone, control-plane Machines are neither updated nor replaced.
remediation: |
  Read the error, and compare the set's template with the Machines:
  $ oc -n openshift-machine-api get controlplanemachineset cluster -o yaml
  $ oc -n openshift-machine-api logs deployment/control-plane-machine-set-operator --tail=100
applies: cluster.version.in_range(">=4.12")
signature:
  pattern:
    - 'The control plane machine set has experienced the following error'
    - 'invalid value for spec\.strategy\.type'
  in: [{kind: ControlPlaneMachineSet}, {operator: control-plane-machine-set}]
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/status.go, text: 'The control plane machine set has experienced the following error more than %d consecutive times since %s: %v'}
  - {repo: openshift/cluster-control-plane-machine-set-operator, release: release-4.22, file: pkg/controllers/controlplanemachineset/updates.go, text: 'invalid value for spec.strategy.type'}
cases:
  - name: its template cannot be used
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Error, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The control plane machine set has experienced the following error more than 15 consecutive times since 2024-03-05 11:00:00: error constructing machine provider'}]}
    expect: found
  - name: its strategy is unsupported
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'invalid value for spec.strategy.type: update strategy "Recreate" is not supported'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - apiVersion: machine.openshift.io/v1
        kind: ControlPlaneMachineSet
        metadata: {name: cluster, namespace: openshift-machine-api}
        status: {conditions: [{type: Error, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The control plane machine set has experienced the following error more than 15 consecutive times since 2024-03-05 11:00:00: error constructing machine provider'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
