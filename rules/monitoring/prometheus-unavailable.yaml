id: prometheus-unavailable
title: Prometheus is not available on all of its replicas
component: monitoring
severity: error
role: symptom
explanation: >-
  The monitoring operator waits for a Prometheus whose pods are not all ready, or whose
  configuration the Prometheus operator could not apply. With no replica, no metrics are stored and
  no alerts fire.
remediation: |
  Find the pod, and read what it waits for:
  $ oc get prometheuses -A
  $ oc get pods -A -l app.kubernetes.io/name=prometheus -o wide
  $ oc -n openshift-monitoring get persistentvolumeclaims
signature:
  pattern: 'Prometheus "openshift-[\w/-]+": |waiting for Prometheus openshift-'
  in: [{operator: monitoring, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/client/client.go, text: '"%s %q: %w", kind, name.String()'}
cases:
  - name: a pod is not ready
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": SomePodsNotReady: shard 0: pod prometheus-k8s-1: containers with unready status: [prometheus]'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": SomePodsNotReady: shard 0: pod prometheus-k8s-1: containers with unready status: [prometheus]'}]}
    expect: clear
