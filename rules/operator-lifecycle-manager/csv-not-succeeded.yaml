id: csv-not-succeeded
title: An operator that OLM manages is not installed and running
component: operator-lifecycle-manager
severity: error
role: symptom
explanation: >-
  The operator's ClusterServiceVersion has not reached the phase Succeeded, or has left it. Pending
  means that a requirement is missing, and Installing or Failed that its deployment is not
  available. What the operator manages is not reconciled meanwhile.
remediation: |
  Read its requirements and recent conditions, then its pods:
  $ oc -n {{ csv.metadata.namespace }} describe clusterserviceversion {{ csv }}
  $ oc -n {{ csv.metadata.namespace }} get installplans,deployments,pods
  A default must-gather has no pods or logs of add-ons. Collect them with `oc adm inspect ns/{{ csv.metadata.namespace }}`.
inputs:
  csvs: {objects: ClusterServiceVersion}
  plans: {objects: InstallPlan}
for_each: {csv: csvs}
let:
  status: csv.status
  # OLM cycles a broken operator through its phases, so the last transition is always recent.
  has_failed: status.conditions.filter(c, c.phase == "Failed" && recent(c.lastTransitionTime, "30m")).size() >= 2
  missing: status.requirementStatus.filter(r, r.status != "Present").map(r, r.kind + " " + r.name)
  product: product_of(csv.metadata.namespace)
when:
  # OLM copies a CSV into each namespace that it watches.
  - status.reason != "Copied" && csv.metadata.labels["olm.copiedFrom"] == null
  - status.phase in ["Pending", "InstallReady", "Installing", "Failed", "Unknown"]
  - 'cluster.changing || cluster.installing ? lasted(status.lastTransitionTime, "20m") : status.phase == "Failed" || has_failed || lasted(status.lastTransitionTime, "5m")'
  # One that only waits for a failed plan is a subject of that finding.
  - status.phase != "Pending" || !plans.within(csv.metadata.namespace).seen().exists(p, p.status.phase == "Failed" && csv.metadata.name in p.spec.clusterServiceVersionNames)
key: "{{ csv.metadata.namespace }}/{{ csv.metadata.name.extract('^[^.]+') }}"
split_by: status.reason
message: >-
  {{ product != null ? product + ":" : "Operator" }} {{ csv.metadata.namespace }}/{{ csv }} is {{ status.phase }}:
  {{ status.message.orValue(status.reason).orValue("it gives no reason") }} {{ missing.size() > 0 ? "(" + missing.join(", ") + ")" : "" }}
evidence: status.message
since: status.lastTransitionTime
cases:
  - name: a CRD that it needs is missing
    objects:
      - kind: ClusterServiceVersion
        metadata: {name: odf-operator.v4.14.5, namespace: openshift-storage}
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: one or more requirements couldn't be found
          lastTransitionTime: "2024-03-05T11:00:00Z"
          requirementStatus: [{kind: CustomResourceDefinition, name: widgets.example.com, status: NotPresent}]
    expect: found
    severity: warning
    says: "OpenShift Data Foundation: openshift-storage/odf-operator.v4.14.5 is Pending"
  - name: it fails and is retried every few minutes
    objects:
      - kind: ClusterServiceVersion
        metadata: {name: packageserver, namespace: openshift-operator-lifecycle-manager}
        status:
          phase: Installing
          lastTransitionTime: "2024-03-05T11:59:00Z"
          conditions: [{phase: Failed, lastTransitionTime: "2024-03-05T11:53:00Z"}, {phase: Failed, lastTransitionTime: "2024-03-05T11:58:00Z"}]
    expect: found
    severity: error
  - name: a first install and a copy
    objects:
      - {kind: ClusterServiceVersion, metadata: {name: a.v1, namespace: shop}, status: {phase: Installing, lastTransitionTime: "2024-03-05T11:59:00Z"}}
      - {kind: ClusterServiceVersion, metadata: {name: b.v1, namespace: shop, labels: {olm.copiedFrom: widgets}}, status: {phase: Failed}}
    expect: clear
  - name: it is being replaced by a newer version
    objects:
      - kind: ClusterServiceVersion
        metadata: {name: odf-operator.v4.14.5, namespace: openshift-storage}
        status:
          phase: Replacing
          reason: RequirementsNotMet
          message: one or more requirements couldn't be found
          lastTransitionTime: "2024-03-05T11:00:00Z"
          requirementStatus: [{kind: CustomResourceDefinition, name: widgets.example.com, status: NotPresent}]
    expect: clear
  - name: its plan failed before it could make what is required
    objects:
      - kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: shop}
        status: {phase: Pending, reason: RequirementsNotMet, lastTransitionTime: "2024-03-05T11:00:00Z"}
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        spec: {clusterServiceVersionNames: [widgets.v1.2.0]}
        status: {phase: Failed}
    expect: clear
