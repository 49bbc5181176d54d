id: console-logo-invalid
title: The console's custom logo cannot be loaded
component: console
severity: error
explanation: >-
  The console's customization names a config map in openshift-config, and a key in it that holds the
  image. The name or key is not set, or the config map or its image is missing, and the console
  operator is degraded.
remediation: |
  Compare the reference with what exists:
  $ oc get console.operator.openshift.io cluster -o jsonpath='{.spec.customization}'
  $ oc -n openshift-config get configmaps
  Create the config map with the image under that key, or remove the reference.
signature:
  pattern:
    - 'custom logo file \S+ not found'
    - 'either custom logo filename or key have not been set'
    - 'custom logo file exists but no image provided'
    - 'error syncing custom logos'
  in: [{operator: console}]
sources:
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/operator/sync_v400.go, text: 'custom logo file exists but no image provided'}
  - {repo: openshift/console-operator, release: release-4.16, file: pkg/console/operator/sync_v400.go, text: 'either custom logo filename or key have not been set'}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/operator/sync_v400.go, text: 'error syncing custom logos:  - Invalid config: %v, %s'}
cases:
  - name: the config map is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomLogoSyncDegraded: custom logo file logo not found'}]}
    expect: found
  - name: the key is not named
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomLogoSyncDegraded: either custom logo filename or key have not been set'}]}
    expect: found
  - name: the key holds nothing
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomLogoSyncDegraded: custom logo file exists but no image provided'}]}
    expect: found
  - name: one of several logos is broken
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomLogoSyncDegraded: error syncing custom logos:  - Invalid config'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomLogoSyncDegraded: custom logo file logo not found'}]}
    expect: clear
