id: operator-left-on-old-version
title: A cluster operator is still on an old version after the update
component: operators
severity: warning
role: symptom
explanation: >-
  The update is recorded as complete, but this operator reports another release. It was overridden
  or unmanaged while the update passed, or its object is a leftover that nothing maintains.
remediation: |
  Look for an override, and at the operator's own deployment:
  $ oc get clusterversion version -o jsonpath='{.spec.overrides}'
  $ oc describe clusteroperator {{ co }}
inputs:
  operators: {objects: ClusterOperator}
for_each: {co: operators}
when:
  - cluster.phase == null && cluster.source_version != null
  - co.operator_version().in_range(">=4.1") && co.operator_version() != cluster.version
  # Managed offerings add operators that have versions of their own.
  - namespaces_of(co.metadata.name).size() > 0
key: "{{ co }}"
message: "{{ co }} reports {{ co.operator_version() }}, and the cluster is on {{ cluster.version }}"
cases:
  - name: left behind
    cluster: {version: 4.14.2, initial: 4.13.9}
    objects: [&operator {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.13.9}]}}]
    expect: found
  - name: the update has not reached it yet
    cluster: {version: 4.13.9, target: 4.14.2}
    objects: [*operator]
    expect: clear
  - name: an update is under way
    cluster: {version: 4.14.2, initial: 4.13.9, target: 4.14.3}
    objects: [*operator]
    expect: clear
  - name: it has the cluster's version
    cluster: {version: 4.14.2, initial: 4.13.9}
    objects: [{kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.2}]}}]
    expect: clear
  - name: an add-on has versions of its own
    cluster: {version: 4.14.2, initial: 4.13.9}
    objects: [{kind: ClusterOperator, metadata: {name: aro}, status: {versions: [{name: operator, version: 4.13.9}]}}]
    expect: clear
