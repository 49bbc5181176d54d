id: olm-recreates-existing-objects
title: OLM fails installed operators because their own objects already exist
component: operator-lifecycle-manager
severity: warning
explanation: >-
  From 4.15 OLM caches only the objects that carry its label, and it misses some that an earlier
  release made for an operator's webhooks and API services. It tries to create them again, gets
  "already exists", and marks a working operator as Failed.
remediation: |
  List the operators that are affected:
  $ oc get clusterserviceversions -A -l '!olm.copiedFrom'
  Update to 4.15.11 or later. If that must wait, save {{ hit.captures.kind }} {{ hit.captures.name }} and delete it, and OLM makes it again with the label.
signature:
  pattern:
    - '(?<kind>(cluster)?rolebindings)\.rbac\.authorization\.k8s\.io "(?<name>[^"]+auth-(delegator|reader))" already exists'
    - 'install strategy failed: .*?(?<kind>services|(cluster)?rolebindings)\S* "(?<name>[^"]+)" already exists'
  in: [{kind: ClusterServiceVersion}, {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}]
  # Two workers can race to create one object during any install.
  at_least: 2
only_if_claimed: true
bugs:
  - id: OCPBUGS-24009
    evidence: derived
    affects: {running: ">=4.15.0 <4.15.11"}
    fixed_in: [4.15.11, 4.16.0]
    suspected_by: cluster.version.in_range("4.15") || cluster.target_version.in_range("4.15") || (cluster.version == null && hit.text.contains("auth-delegator"))
    to_confirm: Check that the operator worked before the update to 4.15, and that {{ hit.captures.name }} lacks the label olm.managed=true.
  - {id: OCPBUGS-32311, evidence: generic}
  - {id: OCPBUGS-31080, evidence: generic}
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/install/deployment.go, text: 'install strategy failed:'}
cases:
  - name: a working operator fails on early 4.15
    cluster: {version: 4.15.3}
    objects:
      - &csv
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: shop}
        status: {phase: Failed, message: 'install strategy failed: clusterrolebindings.rbac.authorization.k8s.io "widgets-service-system:auth-delegator" already exists'}
    expect: found
    says: widgets-service-system:auth-delegator
    bugs: {OCPBUGS-24009: suspected}
  - name: the same conflict on 4.13
    cluster: {version: 4.13.9}
    objects: [*csv]
    expect: clear
  - name: a service exists, on an unknown release
    objects: [{kind: ClusterServiceVersion, metadata: {name: widgets.v1.2.0, namespace: shop}, status: {phase: Failed, message: 'install strategy failed: services "widgets" already exists'}}]
    expect: clear
