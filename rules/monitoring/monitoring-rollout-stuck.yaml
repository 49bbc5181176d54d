id: monitoring-rollout-stuck
title: A workload of the monitoring stack does not finish its rollout
component: monitoring
severity: error
role: symptom
explanation: >-
  The monitoring operator waits for every pod of this workload to be updated and ready, and has
  given up for now. The reason is in one of its pods, or on that pod's node.
remediation: |
  Find the pod of {{ hit.captures.name }} that is not ready:
  $ oc -n {{ hit.captures.namespace }} get pods -o wide
  $ oc get nodes
signature:
  pattern: 'waiting for (?:(?:Deployment|DaemonSet|Statefulset)Rollout of|Thanos Ruler) (?<namespace>[\w-]+)/(?<name>[\w-]+)'
  in: [{operator: monitoring, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/client/client.go, text: 'waiting for DeploymentRollout of %s/%s: %w'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/client/client.go, text: 'waiting for DaemonSetRollout of %s/%s: %w'}
cases:
  - name: a deployment lacks a pod
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for DeploymentRollout of openshift-monitoring/metrics-server: got 1 unavailable replicas'}]}
    expect: found
  - name: a node lacks its exporter
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for DaemonSetRollout of openshift-monitoring/node-exporter: Too many daemonset pods are unavailable (2 > 1 max unavailable).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for DeploymentRollout of openshift-monitoring/metrics-server: got 1 unavailable replicas'}]}
    expect: clear
