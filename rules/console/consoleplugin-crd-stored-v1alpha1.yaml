id: consoleplugin-crd-stored-v1alpha1
title: The ConsolePlugin CRD still has v1alpha1 as a stored version, which the release drops
component: console
severity: error
explanation: >-
  Clusters that were installed on older releases list v1alpha1 in status.storedVersions of
  consoleplugins.console.openshift.io. The target release removes that version without migrating it,
  so the API server rejects the CRD and the update stops at that manifest.
remediation: |
  Confirm that v1alpha1 is listed:
  $ oc get crd consoleplugins.console.openshift.io -o jsonpath='{.status.storedVersions}'
  The safest way out is a later build of the target, which keeps v1alpha1. To repair it in place, write every plugin back with `oc get consoleplugins -o json | oc replace -f -`.
  DANGER: A plugin that is still stored as v1alpha1 becomes unreadable after the next step. Save them all first.
  Then run `oc patch crd consoleplugins.console.openshift.io --subresource=status --type=merge -p '{"status":{"storedVersions":["v1"]}}'`.
signature:
  pattern: '"consoleplugins\.console\.openshift\.io" is invalid: .*status\.storedVersions\[\d+\]: Invalid value: "v1alpha1": (?:must appear in|missing from) spec\.versions'
  in: [{kind: ClusterVersion}, {logs: openshift-cluster-version}]
message: "The API server rejects consoleplugins.console.openshift.io: v1alpha1 is in status.storedVersions and must appear in spec.versions"
only_if_claimed: true
bugs:
  - {id: OCPBUGS-52556, fixed_in: [release-4.19, release-4.20]}
  - {id: OCPBUGS-64601, evidence: generic}
  - {id: OCPBUGS-64602, evidence: generic}
  - {id: okd-project/okd#2195, evidence: generic}
explains: [crd-stored-version-dropped, manifest-not-applied]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation/validation.go, text: 'spec.versions; '}
cases:
  - name: on the way to 4.19
    origin: quoted
    cluster: {version: 4.18.0-okd-scos.9, target: 4.19.0-okd-scos.0}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z CustomResourceDefinition.apiextensions.k8s.io "consoleplugins.console.openshift.io" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
    expect: found
    bugs: {OCPBUGS-52556: confirmed}
  - name: a sync was cut short by a shutdown
    cluster: {version: 4.18.2}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Could not update customresourcedefinition "consoleplugins.console.openshift.io" (595 of 917)'
    expect: clear
