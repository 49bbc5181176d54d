id: extension-bundle-not-found
title: No catalog has a bundle for a cluster extension
component: operator-lifecycle-manager
severity: warning
explanation: >-
  OLM v1 cannot resolve this ClusterExtension: no served catalog has its package in the version
  range and channels that it asks for, or none has an update path to them from the installed
  version.
remediation: |
  Compare the request with the catalogs, which must be serving:
  $ oc get clusterextension {{ hit.name }} -o yaml
  $ oc get clustercatalogs
  Correct the package name, version or channels, or add the package to your mirrored catalog.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern: 'no bundles found for package '
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/resolve/catalog.go, text: 'no bundles found for package %q'}
cases:
  - name: the package is misspelt
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'no bundles found for package "widgest"'}]}
    expect: found
  - name: the version does not exist
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Installed, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'no bundles found for package "widgets" matching version "9.9.9"'}]}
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
