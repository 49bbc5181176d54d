id: monitoring-alertmanager-v1
title: The monitoring configuration uses the Alertmanager v1 API, which 4.19 drops
component: monitoring
severity: error
explanation: >-
  An entry under additionalAlertmanagerConfigs has apiVersion v1. The Prometheus of 4.19 can send
  alerts only with v2, so the monitoring operator rejects the configuration and holds back that update.
remediation: |
  Find the entry, in either config map:
  $ oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
  $ oc -n openshift-user-workload-monitoring get configmap user-workload-monitoring-config -o yaml
  Change its apiVersion to v2, which every Alertmanager since 0.16 accepts.
signature:
  pattern: ["alertmanager's apiVersion=v1 is no longer supported", 'expected Alertmanager api version to be one of \[v2\] but got v1']
  in: [{operator: monitoring}, {operator: monitoring, condition: Upgradeable}, {logs: openshift-monitoring}, {logs: openshift-user-workload-monitoring}]
inputs:
  operators: {objects: ClusterOperator, name: monitoring}
severity_when:
  warning: cluster.phase != "refused" && operators.exists(o, !o.is("Degraded") && !o.is_not("Available"))
bugs:
  - {id: OCPBUGS-56251, evidence: generic}  # its fix added this message
explains: [monitoring-config-invalid]
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.18, file: pkg/manifests/config.go, text: "alertmanager's apiVersion=v1 is no longer supported"}
  - {repo: prometheus/prometheus, release: v3.14.0, file: config/config.go, text: 'expected Alertmanager api version to be one of'}
cases:
  - name: it only blocks a later update
    cluster: {version: 4.18.20}
    objects:
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Upgradeable, status: "False", message: "alertmanager's apiVersion=v1 is no longer supported, v2 has been available since Alertmanager 0.16.0"}]}}
    expect: found
    severity: warning
    bugs: {OCPBUGS-56251: related}
  - name: another deprecation
    objects:
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Upgradeable, status: "False", message: k8sPrometheusAdapter is deprecated}]}}
    expect: clear
  - name: Prometheus itself refuses the version
    cluster: {version: 4.18.20}
    objects:
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Upgradeable, status: "False", message: "expected Alertmanager api version to be one of [v2] but got v1"}]}}
    expect: found
    bugs: {OCPBUGS-56251: related}
