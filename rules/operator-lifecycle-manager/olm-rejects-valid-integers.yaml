id: olm-rejects-valid-integers
title: OLM refuses an operator update over integers that it misreads as numbers
component: operator-lifecycle-manager
severity: warning
explanation: >-
  Before it replaces a CRD, OLM validates the existing custom resources against the new schema. It
  reads their whole numbers as floating point, so each integer field looks invalid and the
  InstallPlan fails. The resources are sound, and the old operator keeps running.
remediation: |
  Confirm that the field named in the error holds a whole number:
  $ oc get {{ hit.captures.crd }} -A -o yaml
  Leave the resources and the CRD as they are. Update the cluster to a release with the fix, then retry the operator's update.
signature:
  pattern: 'error validating existing CRs against new CRD''s schema for "(?<crd>[^"]+)".* must be of type integer: "number"'
  in: [{kind: InstallPlan}, {kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
key: "{{ hit.captures.crd }}"
bugs:
  - id: OCPBUGS-46018
    fixed_in: [release-4.13, release-4.14, 4.15.42, 4.16.28, release-4.17, release-4.18]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go, text: "error validating existing CRs against new CRD's schema for"}
cases:
  - name: an integer is taken for a number
    cluster: {version: 4.16.20}
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status: {phase: Failed, message: 'error validating existing CRs against new CRD''s schema for "widgets.example.com": error validating example.com/v1, Kind=Widget "shop/a": updated validation is too restrictive: [].spec.size in body must be of type integer: "number"'}
    expect: found
    says: oc get widgets.example.com
    bugs: {OCPBUGS-46018: confirmed}
  - name: the new schema really is stricter
    cluster: {version: 4.16.20}
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status: {phase: Failed, message: 'error validating existing CRs against new CRD''s schema for "widgets.example.com": updated validation is too restrictive: [].spec.size: Required value'}
    expect: clear
