id: extension-lacks-permissions
title: A cluster extension's service account lacks permissions
component: operator-lifecycle-manager
severity: warning
explanation: >-
  OLM v1 creates a bundle's objects with the extension's own service account, which must be allowed
  to manage them all and must hold every permission that the bundle grants. It does not, so the
  install or update stops.
remediation: |
  Read which permissions are missing:
  $ oc get clusterextension {{ hit.name }} -o yaml
  Add them to that account's roles. OLM tries again by itself.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern:
    - 'pre-authorization failed: '
    - 'is forbidden: [Uu]ser "system:serviceaccount:'
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/applier/helm.go, text: 'pre-authorization failed: %v'}
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/controllers/clusterextension_controller.go, text: 'error for resolved bundle %q with version %q: %w'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go, text: 'User %q cannot %s resource %q'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is forbidden: %v'}
cases:
  - name: the check before the install lists them
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'pre-authorization failed: service account requires the following permissions to manage cluster extension:'}]}
    expect: found
  - name: the API server refuses an object
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'error for resolved bundle "widgets.v1.2.0" with version "1.2.0": customresourcedefinitions.apiextensions.k8s.io is forbidden: User "system:serviceaccount:widgets:installer" cannot create resource'}]}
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
