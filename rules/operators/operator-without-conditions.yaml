id: operator-without-conditions
title: A cluster operator has never reported its status
component: operators
severity: error
role: symptom
explanation: >-
  The ClusterOperator object is created ahead of its operator, and this one is still empty. The
  operator's pod has never run far enough to report, so the install or update waits for it.
remediation: |
  See whether the operator's pod exists and runs:
  $ oc -n {{ operator_namespace }} get deployments,pods,events
inputs:
  operators: {objects: ClusterOperator}
for_each: {co: operators}
let:
  operator_namespace: namespaces_of(co.metadata.name).last()
when:
  - co.status.conditions.size() == 0
  - age(co.metadata.creationTimestamp) > duration("40m")
  # An update creates the objects of all its new operators at its start.
  - '!cluster.updating || cluster.failing'
message: "{{ co }} has had no conditions {{ for_how_long(co.metadata.creationTimestamp) }}"
since: co.metadata.creationTimestamp
cases:
  - name: empty after two hours
    objects: [&operator {kind: ClusterOperator, metadata: {name: ingress, creationTimestamp: "2024-03-05T10:00:00Z"}}]
    expect: found
  - name: the sixth minute of an install
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress, creationTimestamp: "2024-03-05T11:54:00Z"}}
      - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Available, status: "True"}]}}
    expect: clear
  - name: it has reported
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress, creationTimestamp: "2024-03-05T10:00:00Z"}, status: {conditions: [{type: Available, status: "True"}]}}
    expect: clear
  - name: the update has not reached it yet
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*operator]
    expect: clear
