id: alertmanager-config-invalid
title: Alertmanager's configuration is invalid
component: monitoring
severity: error
explanation: >-
  The receivers and routes in Alertmanager's secret do not load. Running pods keep their last good
  configuration, those that start with this one exit, and the monitoring operator cannot finish its
  rollout.
remediation: |
  Read the error, which names the receiver or line:
  $ oc get alertmanagers -A -o jsonpath='{.items[*].status.conditions}'
  Correct alertmanager.yaml in the secret alertmanager-main of openshift-monitoring, or in alertmanager-user-workload for user-defined projects.
signature:
  pattern:
    - 'provision alertmanager configuration: failed to initialize from secret'
    - 'Loading configuration file failed.* file=\S*alertmanager'
  # A new pod may start before its sidecar has written the file.
  unless: 'no such file or directory'
  in:
    - {operator: monitoring}
    - {logs: openshift-monitoring, container: cluster-monitoring-operator}
    - {logs: openshift-monitoring, container: alertmanager}
    - {logs: openshift-user-workload-monitoring, container: alertmanager}
  cleared_by: 'Completed loading of configuration file'
sources:
  - {repo: prometheus-operator/prometheus-operator, release: v0.93.0, file: pkg/alertmanager/operator.go, text: 'provision alertmanager configuration: %w'}
  - {repo: openshift/prometheus-alertmanager, release: release-4.20, file: config/coordinator.go, text: 'Loading configuration file failed'}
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
  - name: Alertmanager itself refuses it
    objects:
      - kind: Pod
        metadata: {name: alertmanager-main-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: alertmanager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager/previous: |
        2024-03-05T11:59:00.000000000Z level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/config/alertmanager.yaml err="no global SMTP smarthost set"
    expect: found
