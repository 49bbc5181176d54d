id: alert-firing
title: An alert is firing
component: monitoring
severity: warning
role: symptom
explanation: >-
  The cluster's own monitoring had this alert firing when the data was collected. It sees things that
  an archive does not hold, such as rates and free space, but it reports an effect and seldom the cause.
remediation: |
  {{ alert.annotations.runbook_url != null ? "Follow the alert's runbook: " + alert.annotations.runbook_url : "The alert has no runbook, so start from its description." }}
  See whether it is still firing:
  $ oc -n openshift-monitoring exec alertmanager-main-0 -c alertmanager -- amtool --alertmanager.url http://localhost:9093 alert query {{ name }}
inputs:
  alerts: {objects: Alert}
  operators: {objects: ClusterOperator}
for_each: {alert: alerts}
let:
  labels: alert.labels
  name: labels.alertname
  place: '"/" + labels.namespace.orValue("") + "/"'
  # Most alerts carry the pod that was scraped, which for kube-state-metrics is not the one meant.
  subject: >-
    labels.poddisruptionbudget != null ? "PodDisruptionBudget" + place + labels.poddisruptionbudget
    : labels.persistentvolumeclaim != null ? "PersistentVolumeClaim" + place + labels.persistentvolumeclaim
    : labels.deployment != null ? "Deployment" + place + labels.deployment
    : labels.statefulset != null ? "StatefulSet" + place + labels.statefulset
    : labels.daemonset != null ? "DaemonSet" + place + labels.daemonset
    : labels.job_name != null ? "Job" + place + labels.job_name
    : labels.pod != null && name.matches("^Kube(Pod|Container)") ? "Pod" + place + labels.pod
    : labels.node != null ? "Node/" + labels.node
    : labels.job == "node-exporter" && labels.instance != null ? "Node/" + labels.instance
    : labels.pod != null && labels.namespace != null && labels.job != "kube-state-metrics" ? "Pod" + place + labels.pod
    : labels.namespace != null ? "Alert" + place + name
    : "Alert/" + name
  # These fire on clusters that are new, small, disconnected or simply used that way.
  routine: >-
    name in ["AlertmanagerReceiversNotConfigured", "CannotRetrieveUpdates", "CannotEvaluateConditionalUpdates",
    "InsightsDisabled", "SimpleContentAccessNotAvailable", "TelemeterClientFailures", "OperatorHubSourceError",
    "TechPreviewNoUpgrade", "ClusterNotUpgradeable", "UpdateAvailable", "ImageRegistryRemoved", "ImagePruningDisabled",
    "KubeCPUOvercommit", "KubeMemoryOvercommit", "KubeMemOvercommit", "CPUThrottlingHigh", "KubeHpaMaxedOut",
    "HighOverallControlPlaneCPU", "SystemMemoryExceedsReservation", "MultipleDefaultStorageClasses",
    "IngressWithoutClassName", "UnmanagedRoutes", "PrometheusDuplicateTimestamps", "PrometheusOutOfOrderTimestamps"]
    || name.matches("^(Samples|APIRemovedInNext)")
  repeats_condition: >-
    name in ["ClusterOperatorDown", "ClusterOperatorDegraded", "ClusterReleaseNotAccepted", "IngressControllerDegraded",
    "IngressControllerUnavailable", "ClusterMonitoringOperatorReconciliationErrors", "NTODegraded"]
  # The load of an install or a test run is enough to set these off for hours.
  about_load: name.matches("^(KubeAPIErrorBudgetBurn|ExtremelyHighIndividualControlPlaneCPU|etcdGRPCRequestsSlow|etcdHighCommitDurations|etcdMemberCommunicationSlow)$")
  critical: labels.severity == "critical" && !about_load
  of_platform: labels.namespace == null || is_platform(labels.namespace)
  # Nodes reboot and pods move during an update.
  passing: (cluster.changing || cluster.installing) && !cluster.failing && !lasted(alert.activeAt, "1h")
  operator: operator_of(labels.namespace)
  # Where the operators were not collected, such an alert is the only lead to why one is down.
  only_lead: >-
    name.matches("^Kube(Pod|Container)") && operator != null && operators.seen().size() == 0
    && alerts.seen().exists(a, a.state == "firing" && a.labels.alertname == "ClusterOperatorDown" && a.labels.name == operator)
when:
  - alert.state == "firing" && labels.severity in ["critical", "warning"]
  - '!routine && !repeats_condition && (labels.severity == "critical" || !about_load)'
severity_when:
  error: (critical || only_lead) && of_platform && !passing
  info: '!critical && (passing || !of_platform)'
key: "{{ name }} {{ of_platform ? operator.orValue('platform') : 'applications' }}"
message: >-
  {{ name }} ({{ labels.severity }}) has been active {{ for_how_long(alert.activeAt) }}:
  {{ alert.annotations.description.orValue(alert.annotations.message).orValue(alert.annotations.summary).orValue("it has no description").extract(".+") }}
subjects: subject
since: alert.activeAt
cases:
  - name: alerts about several kinds of thing
    objects:
      - kind: Alert
        metadata: {name: a}
        state: firing
        activeAt: "2024-03-05T10:00:00Z"
        labels: {alertname: NodeRAIDDegraded, severity: critical, namespace: openshift-monitoring, job: node-exporter, instance: node-a, pod: node-exporter-x2x4z}
        annotations: {description: RAID array md0 is degraded., runbook_url: "https://example.com/raid"}
      - {kind: Alert, metadata: {name: b}, state: firing, labels: {alertname: PodDisruptionBudgetAtLimit, severity: warning, namespace: shop, poddisruptionbudget: web}, annotations: {message: At its limit.}}
      - {kind: Alert, metadata: {name: c}, state: firing, labels: {alertname: KubePersistentVolumeFillingUp, severity: warning, namespace: shop, persistentvolumeclaim: data}, annotations: {summary: Filling up.}}
      - {kind: Alert, metadata: {name: d}, state: firing, labels: {alertname: KubeDeploymentReplicasMismatch, severity: warning, namespace: shop, deployment: web}}
      - {kind: Alert, metadata: {name: e}, state: firing, labels: {alertname: KubeStatefulSetReplicasMismatch, severity: warning, namespace: shop, statefulset: db}}
      - {kind: Alert, metadata: {name: f}, state: firing, labels: {alertname: KubeDaemonSetRolloutStuck, severity: warning, namespace: shop, daemonset: logs}}
      - {kind: Alert, metadata: {name: g}, state: firing, labels: {alertname: KubeJobFailed, severity: warning, namespace: shop, job_name: backup}}
      - {kind: Alert, metadata: {name: h}, state: firing, labels: {alertname: KubeNodeReadinessFlapping, severity: warning, node: node-b}}
    expect: found
    severity: error
    says: https://example.com/raid
  - name: the only lead to an operator that is down
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, labels: {alertname: ClusterOperatorDown, severity: critical, name: dns}}
      - {kind: Alert, metadata: {name: b}, state: firing, labels: {alertname: KubePodNotReady, severity: warning, namespace: openshift-dns, pod: dns-default-x2x4z}}
    expect: found
    severity: error
    says: KubePodNotReady
  - name: a critical alert while nodes reboot
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, activeAt: "2024-03-05T11:45:00Z", labels: {alertname: etcdMembersDown, severity: critical, namespace: openshift-etcd}}
    expect: found
    severity: warning
  - name: what a healthy disconnected cluster has
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, labels: {alertname: Watchdog, severity: none}}
      - {kind: Alert, metadata: {name: b}, state: firing, labels: {alertname: CannotRetrieveUpdates, severity: warning}}
      - {kind: Alert, metadata: {name: c}, state: pending, labels: {alertname: KubePodNotReady, severity: warning}}
    expect: clear
  - name: a warning about an application
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, labels: {alertname: KubeJobFailed, severity: warning, namespace: shop, job_name: backup}}
    expect: found
    severity: info
