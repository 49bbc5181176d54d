id: operator-group-unusable
title: A namespace does not have exactly one OperatorGroup
component: operator-lifecycle-manager
severity: warning
explanation: >-
  OLM installs operators only into a namespace with a single OperatorGroup, which says what they
  watch. With none or with several, install plans wait and ClusterServiceVersions fail.
remediation: |
  List the groups:
  $ oc -n {{ hit.namespace }} get operatorgroups
  Create one if there is none, or delete the surplus ones. OLM then carries on by itself.
signature:
  pattern:
    - 'no operator group found that is managing this namespace'
    - 'more than one operator group\(s\) are managing this namespace'
    - 'csv created in namespace with multiple operatorgroups'
    - 'csv in namespace with no operatorgroups'
  in: [{kind: ClusterServiceVersion}, {kind: InstallPlan}, {kind: Subscription}]
  # The group is often applied a moment after the subscription.
  lasting: 2m
key: "{{ hit.namespace }}"
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/lib/scoped/querier.go, text: 'no operator group found that is managing this namespace'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/lib/scoped/querier.go, text: 'more than one operator group(s) are managing this namespace'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go, text: 'csv created in namespace with multiple operatorgroups'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go, text: 'csv in namespace with no operatorgroups'}
cases:
  - name: two groups
    objects:
      - {kind: ClusterServiceVersion, metadata: {name: widgets.v1, namespace: shop}, status: {phase: Failed, message: "csv created in namespace with multiple operatorgroups, can't pick one automatically"}}
    expect: found
    says: oc -n shop get operatorgroups
  - name: the group is a few seconds late
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status: {conditions: [{type: Installed, status: "False", message: no operator group found that is managing this namespace, lastTransitionTime: "2024-03-05T11:59:50Z"}]}
    expect: clear
