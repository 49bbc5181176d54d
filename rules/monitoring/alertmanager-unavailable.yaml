id: alertmanager-unavailable
title: Alertmanager is not available on all of its replicas
component: monitoring
severity: error
role: symptom
explanation: >-
  The monitoring operator waits for an Alertmanager whose pods are not all ready, or whose
  configuration could not be applied. With no replica, alerts are not sent to any receiver.
remediation: |
  Read its conditions, and look at its pods:
  $ oc get alertmanagers -A -o yaml
  $ oc get pods -A -l app.kubernetes.io/name=alertmanager -o wide
signature:
  pattern: 'waiting for Alertmanager '
  in: [{operator: monitoring, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/client/client.go, text: 'waiting for Alertmanager %s/%s: %w'}
cases:
  - name: a replica is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingAlertmanager: waiting for Alertmanager openshift-monitoring/main: expected 2 replicas, got 1 available replicas'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingAlertmanager: waiting for Alertmanager openshift-monitoring/main: expected 2 replicas, got 1 available replicas'}]}
    expect: clear
