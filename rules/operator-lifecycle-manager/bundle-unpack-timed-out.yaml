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
when:
  # A failed plan stays behind after a later one has succeeded.
  - hit.kind != "InstallPlan" || !subscriptions.within(hit.namespace).seen().exists(s, s.status.installPlanRef.name != null) || subscriptions.within(hit.namespace).seen().exists(s, s.status.installPlanRef.name == hit.name)
bugs:
  - id: OCPBUGS-6771
    fixed_in: [release-4.14, 4.15.0]
    suspected_by: cluster.version != null
    confirmed_by: hit.source == "condition" && hit.first_seen != null && lasted(hit.first_seen, "1h")
    to_confirm: Make the bundle image pullable, and see whether OLM starts a new unpack Job by itself. The bug is that it does not.
  - {id: OCPBUGS-29194, evidence: generic}
explains: [install-plan-failed]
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
    bugs: {OCPBUGS-6771: confirmed}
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
