id: bundle-unpack-timed-out
title: An operator bundle could not be unpacked in time
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  OLM runs a Job that pulls the bundle image and copies its manifests into a ConfigMap. That Job hit
  its deadline, most often because the image could not be pulled, so the operator is not installed
  or updated. Older releases never start another Job, even after the pull works again.
remediation: |
  Find the failed Job in the catalog's namespace, and why its pod did not finish:
  $ oc -n openshift-marketplace get jobs,pods
  $ oc -n openshift-marketplace get events --field-selector type=Warning
  Fix that first. Then delete the failed Job and the ConfigMap of the same name, and the failed InstallPlan if there is one, so that OLM tries again.
signature:
  pattern: 'undle unpacking failed\W+Reason: DeadlineExceeded'
  in: [{kind: Subscription}, {kind: InstallPlan}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
inputs:
  subscriptions: {objects: Subscription}
let:
  why: hit.messages().filter(m, m.source == "condition" && m.text.contains("Unpack pod")).first()
message: '{{ hit.where }}: {{ why.text.extract("Reason: .*").orValue(hit.text) }}'
evidence: why
when:
  # A failed plan stays behind after a later one has succeeded.
  - hit.kind != "InstallPlan" || !subscriptions.within(hit.namespace).seen().exists(s, s.status.installPlanRef.name != null) || subscriptions.within(hit.namespace).seen().exists(s, s.status.installPlanRef.name == hit.name)
bugs:
  - id: OCPBUGS-6771
    # The bug is only that OLM does not try again. The text is that of any failed unpack.
    evidence: generic
    fixed_in: [release-4.14, 4.15.0]
  - {id: OCPBUGS-29194, evidence: generic}
explains: [install-plan-failed]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go, text: 'undle unpacking failed. Reason'}
cases:
  - name: failed hours ago and never retried
    cluster: {version: 4.12.30}
    objects:
      - &plan
        kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status:
          conditions:
            - {type: Installed, status: "False", lastTransitionTime: "2024-03-05T08:00:00Z", message: "Bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline"}
    expect: found
    bugs: {OCPBUGS-6771: related}
  - name: a release that retries
    cluster: {version: 4.16.3}
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: BundleUnpackFailed, status: "True", message: "bundle unpacking failed. Reason: DeadlineExceeded, Message: Job was active longer than specified deadline"}]}
    expect: found
    bugs: {OCPBUGS-6771: related}
  - name: the subscription has moved on to another plan
    objects:
      - *plan
      - {kind: Subscription, apiVersion: operators.coreos.com/v1alpha1, metadata: {name: widgets, namespace: shop}, status: {installPlanRef: {name: install-4snvd}}}
    expect: clear
  - name: the release is not known
    objects: [*plan]
    expect: found
    bugs: {OCPBUGS-6771: related}
  - name: it failed minutes ago
    cluster: {version: 4.12.30}
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status:
          conditions:
            - {type: Installed, status: "False", lastTransitionTime: "2024-03-05T11:50:00Z", message: "Bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline"}
    expect: found
    bugs: {OCPBUGS-6771: related}
