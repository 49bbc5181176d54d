id: whereabouts-missing-version-annotation
title: A whereabouts workload lacks the annotation that ends the network operator's update
component: network
severity: error
explanation: >-
  The network operator reports a new version only when each of its workloads has that version in the
  release.openshift.io/version annotation. This whereabouts workload was shipped without one, so the
  update waits for ever with no error anywhere.
remediation: |
  Confirm that the annotation is absent:
  $ oc -n openshift-multus get {{ workload.kind.lowerAscii() }} {{ workload }} -o jsonpath='{.metadata.annotations}'
  Point the update at a z-stream with the fix. The pod network keeps working meanwhile.
applies: cluster.updating
inputs:
  sets: {objects: DaemonSet, namespace: openshift-multus}
  deployments: {objects: Deployment, namespace: openshift-multus}
  operators: {objects: ClusterOperator, name: network}
for_each:
  co: operators
  workload: (sets + deployments.seen()).filter(w, w.metadata.name.startsWith("whereabouts-"))
when:
  - co.operator_version() != cluster.target_version
  - workload.metadata.annotations["release.openshift.io/version"] == null
  # Until the new operator has applied its manifests, it is not its turn.
  - sets.exists(s, s.metadata.annotations["release.openshift.io/version"] == cluster.target_version)
message: "{{ workload.kind }} {{ workload }} has no release.openshift.io/version annotation, and the network operator still reports {{ co.operator_version() }}"
subjects: [workload, co]
only_if_claimed: true
bugs:
  - id: OCPBUGS-15282
    evidence: derived
    affects: {target: "4.12 || 4.13"}
    fixed_in: [4.12.26, 4.13.5]
    confirmed_by: workload.metadata.name == "whereabouts-reconciler"
    to_confirm: Check whether the target release ships this workload without the release.openshift.io/version annotation.
  - id: OCPBUGS-60795
    evidence: derived
    affects: {target: ">=4.18.22 <4.18.24"}
    fixed_in: [4.18.24]
    confirmed_by: workload.metadata.name != "whereabouts-reconciler"
    to_confirm: Check whether the target release ships this workload without the release.openshift.io/version annotation.
cases:
  - name: everything else has the new version
    cluster: &update {version: 4.12.10, target: 4.12.20}
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.12.10}]}}
      - &reconciler {kind: DaemonSet, metadata: {name: whereabouts-reconciler, namespace: openshift-multus}}
      - &set {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus, annotations: {release.openshift.io/version: 4.12.20}}}
    expect: found
    bugs: {OCPBUGS-15282: confirmed}
  - name: the update has not reached the network
    cluster: *update
    objects:
      - *operator
      - *reconciler
      - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus, annotations: {release.openshift.io/version: 4.12.10}}}
    expect: clear
  - name: the daemon sets were not collected
    cluster: *update
    objects: [*operator]
    expect: not_checked
  - name: no update is under way
    cluster: {version: 4.12.20}
    objects: [*operator, *reconciler, *set]
    expect: not_applicable
  - name: the operator has finished all the same
    cluster: {version: 4.12.10, target: 4.12.20}
    objects:
      - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.12.20}]}}
      - *reconciler
      - *set
    expect: clear
  - name: the workload has its annotation
    cluster: {version: 4.12.10, target: 4.12.20}
    objects:
      - *operator
      - {kind: DaemonSet, metadata: {name: whereabouts-reconciler, namespace: openshift-multus, annotations: {release.openshift.io/version: 4.12.20}}}
      - *set
    expect: clear
  - name: another workload than the first bug's
    cluster: {version: 4.12.10, target: 4.12.20}
    objects:
      - *operator
      - {kind: DaemonSet, metadata: {name: whereabouts-token-watcher, namespace: openshift-multus}}
      - *set
    expect: found
    bugs: {OCPBUGS-15282: suspected}
  - name: the first bug's workload, on the second bug's release
    cluster: {version: 4.18.10, target: 4.18.22}
    objects:
      - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.18.10}]}}
      - *reconciler
      - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus, annotations: {release.openshift.io/version: 4.18.22}}}
    expect: found
    bugs: {OCPBUGS-60795: suspected}
