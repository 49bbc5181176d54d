id: monitoring-external-label-reserved
title: The monitoring configuration sets a reserved external label
component: monitoring
severity: error
explanation: >-
  The monitoring stack sets some external labels itself, and externalLabels may not override them.
  The monitoring operator applies no change to the stack, an update included, until it is corrected.
remediation: |
  Find externalLabels, in either config map:
  $ oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
  $ oc -n openshift-user-workload-monitoring get configmap user-workload-monitoring-config -o yaml
  Rename or remove the label that the message names.
signature:
  pattern: 'cannot be set in externalLabels'
  in: [{operator: monitoring}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'reserved key %q (one of %v) cannot be set in externalLabels'}
cases:
  - name: it sets the replica's label
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'reserved key "prometheus_replica" (one of [prometheus prometheus_replica]) cannot be set in externalLabels'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'reserved key "prometheus_replica" (one of [prometheus prometheus_replica]) cannot be set in externalLabels'}]}
    expect: clear
