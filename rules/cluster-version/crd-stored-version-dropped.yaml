id: crd-stored-version-dropped
title: A CRD cannot be updated because the new definition drops a stored version
component: cluster-version
severity: error
role: class
explanation: >-
  The CustomResourceDefinition's status.storedVersions still lists an API version that its new
  definition no longer has. Objects might be stored in that version, so the API server rejects the new
  CRD, and the update that brings it cannot go on.
remediation: |
  See which versions the CRD has stored, and which objects exist:
  $ oc get crd {{ hit.captures.crd }} -o jsonpath='{.status.storedVersions}'
  $ oc get {{ hit.captures.crd }} -A
  Write every object back unchanged, so that it is stored in the current version.
  DANGER: An object that is still stored as {{ hit.captures.version }} becomes unreadable once that version is gone. Save them all first, and do not delete the CRD, which deletes them.
  Then take {{ hit.captures.version }} out of status.storedVersions with `oc edit crd {{ hit.captures.crd }} --subresource=status`.
signature:
  pattern:
    - '"(?<crd>[^"\s]+)" is invalid: .*status\.storedVersions\[\d+\]: Invalid value: "(?<version>\w+)": (?:must appear in|missing from) spec\.versions'
    - 'risk of data loss updating "?(?<crd>[^"\s:]+)"?: new CRD removes version (?<version>\w+) that is listed as a stored version'
  in: [{kind: "*"}, {logs: openshift-cluster-version}, {logs: "openshift-*-operator"}, {logs: openshift-operator-lifecycle-manager}]
  per: [crd]
key: "{{ hit.captures.crd }}"
culprit: hit.captures.crd
message: "{{ hit.captures.crd }} lists {{ hit.captures.version }} in status.storedVersions, and its new definition drops that version"
sources:
  - {repo: openshift/microshift, release: release-4.16, file: vendor/k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation/validation.go, text: 'must appear in spec.versions'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation/validation.go, text: 'missing from spec.versions'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go, text: 'risk of data loss updating'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/lib/crd/storage.go, text: 'new CRD removes version %s that is listed as a stored version'}
cases:
  - name: the release drops an alpha version
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": must appear in spec.versions'
    expect: found
    says: widgets.example.com lists v1beta1
  - name: another field of the CRD is at fault
    objects: [{kind: ClusterVersion, metadata: {name: version}}]
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable'
    expect: clear
