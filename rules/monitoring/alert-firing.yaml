id: alert-firing
title: An alert is firing
component: monitoring
severity: warning
role: symptom
explanation: >-
  The cluster's own monitoring had this alert firing when the data was collected. It sees things that
  an archive does not hold, such as rates and free space, but it reports an effect and seldom the cause.
remediation: |
  {{ runbook != null ? "Follow the alert's runbook: " + runbook : "The alert has no runbook, so start from its description." }}
  See whether it is still firing:
  $ oc -n openshift-monitoring exec alertmanager-main-0 -c alertmanager -- amtool --alertmanager.url http://localhost:9093 alert query {{ name }}
inputs:
  alerts: {objects: Alert}
  operators: {objects: ClusterOperator}
tables:
  subject_labels:
    - {label: poddisruptionbudget, kind: PodDisruptionBudget}
    - {label: persistentvolumeclaim, kind: PersistentVolumeClaim}
    - {label: deployment, kind: Deployment}
    - {label: statefulset, kind: StatefulSet}
    - {label: daemonset, kind: DaemonSet}
    - {label: job_name, kind: Job}
  # These fire on clusters that are new, small, disconnected or simply used that way.
  routine_alerts: [AlertmanagerReceiversNotConfigured, CannotRetrieveUpdates, CannotEvaluateConditionalUpdates,
    InsightsDisabled, SimpleContentAccessNotAvailable, TelemeterClientFailures, OperatorHubSourceError,
    TechPreviewNoUpgrade, ClusterNotUpgradeable, UpdateAvailable, ImageRegistryRemoved, ImagePruningDisabled,
    KubeCPUOvercommit, KubeMemoryOvercommit, KubeMemOvercommit, CPUThrottlingHigh, KubeHpaMaxedOut,
    HighOverallControlPlaneCPU, SystemMemoryExceedsReservation, MultipleDefaultStorageClasses, IngressWithoutClassName,
    UnmanagedRoutes, PrometheusDuplicateTimestamps, PrometheusOutOfOrderTimestamps]
  repeating_a_condition: [ClusterOperatorDown, ClusterOperatorDegraded, ClusterReleaseNotAccepted,
    IngressControllerDegraded, IngressControllerUnavailable, ClusterMonitoringOperatorReconciliationErrors, NTODegraded]
  # The load of an install or a test run is enough to set these off for hours.
  load_alerts: [KubeAPIErrorBudgetBurn, ExtremelyHighIndividualControlPlaneCPU, etcdGRPCRequestsSlow,
    etcdHighCommitDurations, etcdMemberCommunicationSlow]
  # The folders of openshift/runbooks in July 2026. Old releases and Insights archives give no runbook_url.
  runbooks:
    - folder: advanced-cluster-management-operator
      alerts: [ACMMetricsCollectorFederationError, ACMMetricsCollectorForwardRemoteWriteError, ACMRemoteWriteError,
        ACMThanosCompactHalted, ACMUWLMetricsCollectorFederationError, ACMUWLMetricsCollectorForwardRemoteWriteError]
    - folder: cluster-dns-operator
      alerts: [CoreDNSErrorsHigh]
    - folder: cluster-etcd-operator
      alerts: [etcdDatabaseQuotaLowSpace, etcdGRPCReadRequestsSlow, etcdGRPCRequestsSlow, etcdGRPCWriteRequestsSlow,
        etcdHighFsyncDurations, etcdHighNumberOfFailedGRPCRequests, etcdInsufficientMembers, etcdMembersDown,
        etcdNoLeader, etcdSignerCAExpirationCritical]
    - folder: cluster-image-registry-operator
      alerts: [ImageRegistryStorageFull, ImageRegistryStorageReadOnly]
    - folder: cluster-kube-apiserver-operator
      alerts: [AuditLogError, ExtremelyHighIndividualControlPlaneCPU, KubeAPIDown, KubeAPIErrorBudgetBurn,
        KubeAggregatedAPIErrors]
    - folder: cluster-kube-controller-manager-operator
      alerts: [GarbageCollectorSyncFailed, KubeControllerManagerDown, PodDisruptionBudgetAtLimit,
        PodDisruptionBudgetLimit]
    - folder: cluster-kube-descheduler-operator
      alerts: [DeschedulerPSIDisabled]
    - folder: cluster-kube-scheduler-operator
      alerts: [KubeSchedulerDown]
    - folder: cluster-logging-operator
      alerts: [ClusterLogForwarderConfigNamingSchema, ClusterLogForwarderNotReady, ClusterLogForwarderOutputErrorRate,
        CollectorHigh403ForbiddenResponseRate, CollectorNodeDown]
    - folder: cluster-monitoring-operator
      alerts: [AlertmanagerClusterFailedToSendAlerts, AlertmanagerFailedReload, AlertmanagerFailedToSendAlerts,
        ClusterMonitoringOperatorDeprecatedConfig, ClusterOperatorDegraded, ClusterOperatorDown, KubeAPIDown,
        KubeAggregatedAPIErrors, KubeDeploymentReplicasMismatch, KubeJobFailed, KubeNodeNotReady,
        KubePersistentVolumeFillingUp, KubePersistentVolumeInodesFillingUp, KubePodNotReady, KubeletDown,
        NodeClockNotSynchronising, NodeFileDescriptorLimit, NodeFilesystemAlmostOutOfFiles,
        NodeFilesystemAlmostOutOfSpace, NodeFilesystemFilesFillingUp, NodeFilesystemSpaceFillingUp, NodeRAIDDegraded,
        PrometheusDuplicateTimestamps, PrometheusKubernetesListWatchFailures, PrometheusOperatorRejectedResources,
        PrometheusPossibleNarrowSelectors, PrometheusRemoteStorageFailures, PrometheusRuleFailures,
        PrometheusScrapeBodySizeLimitHit, PrometheusTargetSyncFailure, TargetDown, TelemeterClientFailures,
        ThanosRuleQueueIsDroppingAlerts, ThanosRuleRuleEvaluationLatencyHigh]
    - folder: cluster-network-operator
      alerts: [NoOvnClusterManagerLeader, NoOvnMasterLeader, NoRunningOvnControlPlane, NoRunningOvnMaster,
        NodeWithoutOVNKubeNodePodRunning, NorthboundStaleAlert, OVNKubernetesControllerDisconnectedSouthboundDatabase,
        OVNKubernetesNorthdInactive, SouthboundStaleAlert, V4SubnetAllocationThresholdExceeded]
    - folder: cluster-openshift-apiserver-operator
      alerts: [ImageStreamImportFailed]
    - folder: cluster-version-operator
      alerts: [ClusterVersionOperatorDown, OpenShiftUpdateRiskMightApply]
    - folder: machine-config-operator
      alerts: [ExtremelyHighIndividualControlPlaneMemory, HighOverallControlPlaneMemory, KubeletHealthState,
        MachineConfigControllerDrainError, MachineConfigControllerPausedPoolKubeletCA, MachineConfigControllerPoolAlert,
        MachineConfigDaemonPivotError, MachineConfigDaemonRebootError, RuncDeprecated, SystemMemoryExceedsReservation]
    - folder: network-observability-operator
      alerts: [DNSErrors, DNSNxDomain, ExternalEgressHighTrend, ExternalIngressHighTrend, IPsecErrors, Ingress5xxErrors,
        IngressHTTPLatencyTrend, LatencyHighTrend, NetObservLokiError, NetObservNoFlows, NetpolDenied,
        PacketDropsByDevice, PacketDropsByKernel, TLSInsecureVersion]
    - folder: openshift-container-storage-operator
      alerts: [CephClusterCriticallyFull, CephClusterErrorState, CephClusterNearFull, CephClusterReadOnly,
        CephClusterWarningState, CephDataRecoveryTakingTooLong, CephFSOrphanedSnapshot, CephFSStaleSubvolume,
        CephMdsCPUUsageHighNeedsHorizontalScaling, CephMdsCPUUsageHighNeedsVerticalScaling, CephMdsCacheUsageHigh,
        CephMdsCpuUsageHigh, CephMdsMissingReplicas, CephMgrIsAbsent, CephMgrIsMissingReplicas,
        CephMonHighNumberOfLeaderChanges, CephMonLowNumber, CephMonQuorumAtRisk, CephMonQuorumLost,
        CephMonVersionMismatch, CephNodeDown, CephOSDCriticallyFull, CephOSDDiskNotResponding, CephOSDDiskUnavailable,
        CephOSDDown, CephOSDFlapping, CephOSDNearFull, CephOSDSlowOps, CephOSDVersionMismatch,
        CephPgRepairTakingTooLong, CephPoolQuotaBytesCriticallyExhausted, CephPoolQuotaBytesNearExhaustion,
        CephXattrSetLatency, ClusterObjectStoreState, HighRBDCloneSnapshotCount, KMSServerConnectionAlert,
        NooBaaSystemCapacityWarning100, NooBaaSystemCapacityWarning85, NooBaaSystemCapacityWarning95,
        ODFCorePodRestarted, ODFDiskUtilizationHigh, ODFNodeLatencyHighOnNonOSDNodes, ODFNodeLatencyHighOnOSDNodes,
        ODFNodeMTULessThan9000, ODFNodeNICBandwidthSaturation, ODFOperatorNotUpgradeable,
        ODFPersistentVolumeMirrorStatus, ODFRBDClientBlocked, OSDCPULoadHigh, ObcQuotaBytesAlert,
        ObcQuotaBytesExhausedAlert, ObcQuotaObjectsAlert, ObcQuotaObjectsExhausedAlert, OdfMirrorDaemonStatus,
        OdfPoolMirroringImageHealth, PersistentVolumeUsageCritical, PersistentVolumeUsageNearFull,
        StorageAutoScalerCRIsInvalid, StorageAutoScalingCapacityReached, StorageAutoScalingFailed,
        StorageClientHeartbeatMissed, StorageClientIncompatibleOperatorVersion, StorageQuotaUtilizationThresholdReached]
    - folder: openshift-virtualization-operator
      alerts: [CDIDataImportCronOutdated, CDIDataVolumeUnusualRestartCount, CDIDefaultStorageClassDegraded,
        CDIMultipleDefaultVirtStorageClasses, CDINoDefaultStorageClass, CDINotReady, CDIOperatorDown,
        CDIStorageProfilesIncomplete, ClusterVMPanicDetected, CnaoDown, CnaoNmstateMigration, DeprecatedMachineType,
        DuplicateWaspAgentDSDetected, GuestFilesystemAlmostOutOfSpace, GuestVCPUQueueHighCritical,
        GuestVCPUQueueHighWarning, HAControlPlaneDown, HCOGoldenImageWithNoArchitectureAnnotation,
        HCOGoldenImageWithNoSupportedArchitecture, HCOInstallationIncomplete, HCOMisconfiguredDescheduler,
        HCOMultiArchGoldenImagesDisabled, HCOOperatorConditionsUnhealthy, HPPNotReady, HPPOperatorDown,
        HPPSharingPoolPathWithOS, HighCPUWorkload, HighNodeCPUFrequency, KubeMacPoolDuplicateMacsFound,
        KubeVirtCRModified, KubeVirtComponentExceedsRequestedCPU, KubeVirtComponentExceedsRequestedMemory,
        KubeVirtDeprecatedAPIRequested, KubeVirtNoAvailableNodesToRunVMs, KubeVirtVMGuestMemoryAvailableLow,
        KubeVirtVMGuestMemoryPressure, KubeVirtVMIExcessiveMigrations, KubemacpoolDown, KubemacpoolMACCollisionDetected,
        KubevirtVmHighMemoryUsage, LowKVMNodesCount, LowReadyVirtAPICount, LowReadyVirtControllersCount,
        LowReadyVirtHandlerCount, LowReadyVirtOperatorsCount, LowVirtAPICount, LowVirtControllersCount,
        LowVirtOperatorCount, NetworkAddonsConfigNotReady, NoLeadingVirtController, NoLeadingVirtOperator,
        NoReadyVirtAPI, NoReadyVirtController, NoReadyVirtHandler, NoReadyVirtOperator, NodeNetworkInterfaceDown,
        OperatorConditionsUnhealthy, OrphanedVirtualMachineInstances, OutdatedVirtualMachineInstanceWorkloads,
        PersistentVolumeFillingUp, SSPCommonTemplatesModificationReverted, SSPDown, SSPFailingToReconcile,
        SSPHighRateRejectedVms, SSPOperatorDown, SSPTemplateValidatorDown, SingleStackIPv6Unsupported,
        UnsupportedHCOModification, VMCannotBeEvicted, VMNonRecoverableOSPanic, VMStorageClassWarning, VirtAPIDown,
        VirtApiRESTErrorsBurst, VirtApiRESTErrorsHigh, VirtControllerDown, VirtControllerRESTErrorsBurst,
        VirtControllerRESTErrorsHigh, VirtHandlerDaemonSetRolloutFailing, VirtHandlerDown, VirtHandlerRESTErrorsBurst,
        VirtHandlerRESTErrorsHigh, VirtLauncherPodsStuckFailed, VirtOperatorDown, VirtOperatorRESTErrorsBurst,
        VirtOperatorRESTErrorsHigh, VirtualMachineCRCErrors, VirtualMachineInstanceHasEphemeralHotplugVolume,
        VirtualMachineStuckInUnhealthyState, VirtualMachineStuckOnNode]
for_each: {alert: alerts}
let:
  labels: alert.labels
  name: labels.alertname
  place: '"/" + labels.namespace.orValue("") + "/"'
  named: subject_labels.map(row, labels[row.label] != null, row.kind + place + labels[row.label]).first()
  # Most alerts carry the pod that was scraped, which for kube-state-metrics is not the one meant.
  pod: 'labels.pod != null && labels.namespace != null ? "Pod" + place + labels.pod : null'
  node: 'labels.node.orValue(labels.job == "node-exporter" ? labels.instance : null)'
  itself: '"Alert" + (labels.namespace != null ? place : "/") + name'
  subject: >-
    named.orValue(pod != null && name.matches("^Kube(Pod|Container)") ? pod : node != null ? "Node/" + node
    : pod != null && labels.job != "kube-state-metrics" ? pod : itself)
  folder: runbooks.filter(row, name in row.alerts).first().folder
  published: '"https://github.com/openshift/runbooks/blob/master/alerts/" + folder + "/" + name + ".md"'
  runbook: 'alert.annotations.runbook_url.orValue(folder != null ? published : null)'
  routine: name in routine_alerts || name.matches("^(Samples|APIRemovedInNext)")
  about_load: name in load_alerts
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
  - '!routine && !(name in repeating_a_condition) && (labels.severity == "critical" || !about_load)'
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
  - name: the alert does not name its runbook
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, labels: {alertname: etcdNoLeader, severity: critical}}
    expect: found
    says: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdNoLeader.md
  - name: nobody has written one
    objects:
      - {kind: Alert, metadata: {name: a}, state: firing, labels: {alertname: ShopIsClosed, severity: warning}}
    expect: found
    says: The alert has no runbook
