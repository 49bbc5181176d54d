id: monitoring-object-not-applied
title: The monitoring operator cannot apply an object of the monitoring stack
component: monitoring
severity: error
role: symptom
explanation: >-
  The operator creates each component's objects in order, and stops at the first that fails. The message
  names the component, the object and the error.
remediation: |
  Read them:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-monitoring logs deployment/cluster-monitoring-operator --tail=100
  Remove the webhook, quota or hand-made change that refuses the object, or correct the part of cluster-monitoring-config that it is made from.
signature:
  pattern: '\b(?:reconciling|creating|initializing|deleting|syncing) [\w /-]+ failed: '
  # These have rules of their own.
  unless: 'waiting for'
  in: [{operator: monitoring, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/tasks/prometheus.go, text: 'reconciling Prometheus PodDisruptionBudget object failed: %w'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/tasks/metricsserver.go, text: 'initializing kubelet serving CA Bundle ConfigMap failed: %w'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'UpdatingPrometheus: reconciling Prometheus PodDisruptionBudget object failed: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
