id: extension-bundle-unsupported
title: A cluster extension's bundle uses a feature that OLM v1 does not support
component: operator-lifecycle-manager
severity: warning
explanation: >-
  This release of OLM v1 installs only some operator bundles. This one declares dependencies,
  webhooks, API services or install modes that it cannot handle.
remediation: |
  Read which feature it is:
  $ oc get clusterextension {{ hit.name }} -o yaml
  Choose a version of the operator that does without it, or install the operator with a Subscription.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern:
    - 'unsupported bundle: '
    - 'has a dependency declared via property'
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/applier/provider.go, text: 'unsupported bundle: apiServiceDefintions are not supported'}
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/resolve/validation.go, text: 'bundle %q has a dependency declared via property %q which is currently not supported'}
cases:
  - name: it watches one namespace only
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'unsupported bundle: bundle does not support AllNamespaces install mode'}]}
    expect: found
  - name: it depends on another package
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'bundle "widgets.v1.2.0" has a dependency declared via property "olm.package.required" which is currently not supported'}]}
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
