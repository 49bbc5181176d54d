id: garbage-collector-check-needs-monitoring
title: kube-controller-manager is degraded only because it cannot query monitoring
component: monitoring
severity: error
role: symptom
explanation: >-
  The kube-controller-manager operator watches its garbage collector through an alert, and reports
  Degraded when it cannot ask Thanos about that alert. The controller manager itself is unaffected.
remediation: |
  Find out why monitoring does not answer:
  $ oc describe clusteroperator monitoring
  $ oc -n openshift-monitoring get pods -o wide
  The condition clears by itself once Thanos and Prometheus are back.
signature:
  pattern: 'GarbageCollectorDegraded: error (fetching rules|querying alerts)'
  in: [{kind: ClusterOperator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-kube-controller-manager-operator, release: release-4.22, file: pkg/operator/gcwatchercontroller/gcwatcher_controller.go, text: 'error fetching rules'}
  - {repo: openshift/cluster-kube-controller-manager-operator, release: release-4.22, file: pkg/operator/gcwatchercontroller/gcwatcher_controller.go, text: 'error querying alerts'}
cases:
  - name: Thanos is unavailable
    objects:
      - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: "True", message: "GarbageCollectorDegraded: error fetching rules: server_error: server error: 503"}]}}
    expect: found
  - name: the alert is firing
    objects:
      - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: "True", message: "GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed"}]}}
    expect: clear
