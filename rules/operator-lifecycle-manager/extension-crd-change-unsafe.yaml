id: extension-crd-change-unsafe
title: A cluster extension's update changes a CRD in an unsafe way
component: operator-lifecycle-manager
severity: warning
explanation: >-
  Before an update, OLM v1 checks that the new CRDs still accept the objects that are stored. This
  update removes or narrows something, so it is held back and the installed version keeps running.
remediation: |
  Read which fields change:
  $ oc get clusterextension {{ hit.name }} -o yaml
  Pin spec.source.catalog.version to the installed version, or follow the operator's own migration steps.
  DANGER: Turning off the crdUpgradeSafety preflight check lets the update through, and can make stored objects invalid or drop their fields.
applies: cluster.version.in_range(">=4.18")
signature:
  pattern: 'validating upgrade for CRD '
  in: [{kind: ClusterExtension}, {kind: ClusterExtension, condition: Progressing}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/operator-framework-operator-controller, release: release-4.22, file: internal/operator-controller/rukpak/preflights/crdupgradesafety/crdupgradesafety.go, text: 'validating upgrade for CRD %q: %w'}
cases:
  - name: a field is removed
    objects:
      - apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: widgets}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'validating upgrade for CRD "widgets.example.com": v1: ^.spec.size: existingFieldRemoval'}]}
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
