id: operator-update-drops-stored-version
title: An operator's update would drop a CRD version in which objects are stored
component: operator-lifecycle-manager
severity: warning
explanation: >-
  The new CRD no longer has a version that the cluster lists as stored. Objects in that version
  would become unreadable, so OLM fails the install plan.
remediation: |
  See which versions are stored:
  $ oc get crd {{ hit.captures.crd }} -o jsonpath='{.status.storedVersions}'
  Follow the operator's own migration steps, or update through a version that migrates the objects. Then delete the failed InstallPlan.
  DANGER: Editing storedVersions before every object has been rewritten makes the others unreadable.
signature:
  pattern: 'risk of data loss updating "?(?<crd>[\w.-]+)'
  in: [{kind: InstallPlan}, {kind: Subscription}]
split_by: hit.captures.crd
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go, text: 'risk of data loss updating %q: %s'}
cases:
  - name: an alpha version is removed
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: InstallPlan
        metadata: {name: install-x7k2p, namespace: widgets}
        status: {phase: Failed, message: 'risk of data loss updating "widgets.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'}
    expect: found
  - name: the plan failed otherwise
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: InstallPlan
        metadata: {name: install-x7k2p, namespace: widgets}
        status: {phase: Failed, message: 'error creating csv widgets.v1.2.0'}
    expect: clear
