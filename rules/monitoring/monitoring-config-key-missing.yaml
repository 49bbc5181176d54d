id: monitoring-config-key-missing
title: The monitoring config map has no config.yaml key
component: monitoring
severity: error
explanation: >-
  The monitoring operator reads its settings from the key config.yaml, and the config map exists
  without it. The monitoring operator applies no change to the stack, an update included, until it
  is corrected.
remediation: |
  See which key it has:
  $ oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
  Rename that key to config.yaml.
signature:
  pattern:
    - 'the Cluster Monitoring ConfigMap doesn''t contain a ''config\.yaml'' key'
    - '"config\.yaml" key not found in the configmap'
  in: [{operator: monitoring}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.16, file: pkg/operator/operator.go, text: "the Cluster Monitoring ConfigMap doesn't contain a 'config.yaml' key"}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: '%q key not found in the configmap'}
cases:
  - name: an older release misses it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "the Cluster Monitoring ConfigMap doesn't contain a 'config.yaml' key"}]}
    expect: found
  - name: a newer release misses it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: '"config.yaml" key not found in the configmap'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "the Cluster Monitoring ConfigMap doesn't contain a 'config.yaml' key"}]}
    expect: clear
