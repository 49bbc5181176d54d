id: alertmanager-config-invalid
title: Alertmanager's configuration is invalid
component: monitoring
severity: error
explanation: >-
  The Prometheus operator checks the receivers and routes in Alertmanager's secret before it uses
  them, and they do not load. Running pods keep their last good configuration, and the monitoring
  operator cannot finish its rollout.
remediation: |
  Read the error, which names the receiver or line:
  $ oc get alertmanagers -A -o jsonpath='{.items[*].status.conditions}'
  Correct alertmanager.yaml in the secret alertmanager-main of openshift-monitoring, or in alertmanager-user-workload for user-defined projects.
signature:
  pattern: 'provision alertmanager configuration: failed to initialize from secret'
  in: [{operator: monitoring}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
sources:
  - {repo: prometheus-operator/prometheus-operator, release: v0.93.0, file: pkg/alertmanager/operator.go, text: 'provision alertmanager configuration: %w'}
cases:
  - name: a route names no receiver
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingAlertmanager: waiting for Alertmanager openshift-monitoring/main: condition Reconciled: status False: reason ReconciliationFailed: provision alertmanager configuration: failed to initialize from secret: undefined receiver "ops" used in route'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingAlertmanager: waiting for Alertmanager openshift-monitoring/main: condition Reconciled: status False: reason ReconciliationFailed: provision alertmanager configuration: failed to initialize from secret: undefined receiver "ops" used in route'}]}
    expect: clear
