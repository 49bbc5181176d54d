id: extension-service-account-missing
title: A cluster extension's service account does not exist
component: operator-lifecycle-manager
severity: warning
explanation: >-
  OLM v1 installs an extension as the service account that its spec names, in the extension's
  namespace. That account is not there, so nothing can be installed or updated.
remediation: |
  Read spec.namespace and spec.serviceAccount:
  $ oc get clusterextension {{ hit.name }} -o yaml
  Create the namespace and the account, with the permissions that the bundle needs.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern: 'service account "[^"]+" not found in namespace'
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/authentication/tokengetter.go, text: 'service account \"%s\" not found in namespace \"%s\": unable to authenticate with the Kubernetes cluster.'}
cases:
  - name: it was never created
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'service account "installer" not found in namespace "widgets": unable to authenticate with the Kubernetes cluster.'}]}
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
