id: monitoring-collection-profile-unsupported
title: The monitoring configuration names a collection profile that is not available
component: monitoring
severity: error
explanation: >-
  prometheusK8s.collectionProfile is not one of this release's profiles, or needs a feature gate
  that is off. The monitoring operator applies no change to the stack, an update included, until it
  is corrected.
remediation: |
  Find the setting:
  $ oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
  Remove it, or choose a profile that the message lists.
signature:
  pattern:
    - 'is not supported, supported collection profiles are'
    - 'collectionProfiles is currently a TechPreview feature'
  in: [{operator: monitoring}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: '%w: %q is not supported, supported collection profiles are [%s]'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.18, file: pkg/manifests/config.go, text: 'collectionProfiles is currently a TechPreview feature'}
cases:
  - name: the name is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: '"small" is not supported, supported collection profiles are [full, minimal]'}]}
    expect: found
  - name: the feature is off
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'collectionProfiles is currently a TechPreview feature behind the "MetricsCollectionProfiles" feature-gate'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: '"small" is not supported, supported collection profiles are [full, minimal]'}]}
    expect: clear
