id: operator-bundle-needs-missing-api
title: An operator's bundle uses an API that the cluster does not serve
component: operator-lifecycle-manager
severity: error
explanation: >-
  A manifest in the bundle is of an API version that this release has removed, or of a kind whose
  CRD is not installed. OLM cannot create it, and the install plan fails.
remediation: |
  Read which kind it is, and see what the cluster serves:
  $ oc -n {{ hit.namespace }} get installplans -o yaml
  $ oc api-resources
  Subscribe to a version of the operator that supports this release, or first install the operator that provides the kind.
signature:
  pattern: 'api-server resource not found installing \w+ '
  in: [{kind: InstallPlan}, {kind: Subscription}]
only_if_failing: true
explains: [install-plan-failed]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/catalog/not_found.go, text: 'api-server resource not found installing'}
cases:
  - name: a removed version
    objects:
      - kind: InstallPlan
        metadata: {name: install-a, namespace: openshift-logging}
        status: {phase: Failed, conditions: [{type: Installed, status: "False", reason: InstallComponentFailed, lastTransitionTime: "2024-03-05T10:00:00Z", message: 'api-server resource not found installing CustomResourceDefinition widgets.example.com: GroupVersionKind apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition not found on the cluster.'}]}
    expect: found
  - name: an object is refused
    objects:
      - kind: InstallPlan
        metadata: {name: install-a, namespace: openshift-logging}
        status: {phase: Failed, conditions: [{type: Installed, status: "False", reason: InstallComponentFailed, lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error creating deployment widgets: forbidden'}]}
    expect: clear
