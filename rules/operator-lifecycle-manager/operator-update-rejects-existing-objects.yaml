id: operator-update-rejects-existing-objects
title: Existing custom resources do not fit the schema of an operator's update
component: operator-lifecycle-manager
severity: warning
explanation: >-
  Before it replaces a CRD, OLM validates the existing objects against the new schema. One of them
  does not pass, so the install plan fails.
remediation: |
  Find the object and field that the error names:
  $ oc get {{ hit.captures.crd }} -A -o yaml
  Correct that object, then delete the failed InstallPlan so that OLM tries again.
signature:
  pattern: 'error validating existing CRs against new CRD''s schema for "(?<crd>[^"]+)"'
  in: [{kind: InstallPlan}, {kind: Subscription}]
  unless: 'must be of type integer: "number"'
split_by: hit.captures.crd
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go, text: "error validating existing CRs against new CRD's schema for %q: %w"}
cases:
  - name: a field has become required
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: InstallPlan
        metadata: {name: install-x7k2p, namespace: widgets}
        status: {phase: Failed, message: 'error validating existing CRs against new CRD''s schema for "widgets.example.com": spec.size: Required value'}
    expect: found
  - name: OLM misreads a valid integer
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: InstallPlan
        metadata: {name: install-x7k2p, namespace: widgets}
        status: {phase: Failed, message: 'error validating existing CRs against new CRD''s schema for "widgets.example.com": spec.size in body must be of type integer: "number"'}
    expect: clear
