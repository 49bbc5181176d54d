id: extension-in-several-catalogs
title: A cluster extension's package is in several catalogs of the same priority
component: operator-lifecycle-manager
severity: warning
explanation: >-
  OLM v1 takes a package from the catalog with the highest priority. Several share that priority and
  all have this package, so it refuses to choose.
remediation: |
  See the catalogs' priorities:
  $ oc get clustercatalogs -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority
  Raise the priority of one, or select one in spec.source.catalog.selector of {{ hit.name }}.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern: 'in multiple catalogs with the same priority'
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/resolve/catalog.go, text: 'in multiple catalogs with the same priority %v'}
cases:
  - name: a mirror stands beside the original
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'found bundles for package "widgets" in multiple catalogs with the same priority [mirrored upstream]'}]}
    expect: found
  - name: it is installed
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Desired state reached'}]}
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
