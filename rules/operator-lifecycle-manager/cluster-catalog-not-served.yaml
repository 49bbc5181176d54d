id: cluster-catalog-not-served
title: A cluster catalog cannot be unpacked
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  catalogd cannot pull or unpack this ClusterCatalog's image, for the reason quoted below.
  Extensions cannot be installed from it, or see only its last good content.
remediation: |
  Read its conditions and its image:
  $ oc get clustercatalog {{ catalog }} -o yaml
  Make the image pullable with the cluster's pull secret. On a disconnected cluster, set spec.availabilityMode to Unavailable for the default catalogs.
applies: cluster.version.in_range(">=4.18")
inputs:
  catalogs: {objects: ClusterCatalog}
for_each: {catalog: catalogs}
let:
  progress: catalog.condition("Progressing")
when:
  - progress.reason in ["Retrying", "Blocked"] && lasted(progress, "10m")
  # Progressing stays True after a success, so a failed poll looks old at once.
  - '!catalog.is("Serving") && catalog.spec.availabilityMode != "Unavailable"'
split_by: catalog.metadata.name
message: "ClusterCatalog {{ catalog }}: {{ progress.message }}"
evidence: progress
cases:
  - name: its image cannot be pulled
    objects: [{kind: ClusterCatalog, metadata: {name: mirrored}, status: {conditions: [&retrying {type: Progressing, status: "True", reason: Retrying, lastTransitionTime: "2024-03-05T11:00:00Z", message: "source catalog content: manifest unknown"}]}}]
    expect: found
    says: manifest unknown
  - name: it still serves its last content
    objects: [{kind: ClusterCatalog, metadata: {name: mirrored}, status: {conditions: [*retrying, {type: Serving, status: "True"}]}}]
    expect: clear
  - name: it is switched off
    objects: [{kind: ClusterCatalog, metadata: {name: mirrored}, spec: {availabilityMode: Unavailable}, status: {conditions: [*retrying]}}]
    expect: clear
  - name: it was just created
    objects: [{kind: ClusterCatalog, metadata: {name: mirrored}, status: {conditions: [{type: Progressing, status: "True", reason: Retrying, lastTransitionTime: "2024-03-05T11:58:00Z"}]}}]
    expect: clear
  - name: it is unpacked
    objects: [{kind: ClusterCatalog, metadata: {name: mirrored}, status: {conditions: [{type: Progressing, status: "True", reason: Succeeded, lastTransitionTime: "2024-03-05T11:00:00Z"}]}}]
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
