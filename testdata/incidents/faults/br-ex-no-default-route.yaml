cause: "master-1 rebooted while DHCP no longer served its VLAN; with no default route, ovs-configuration cannot build br-ex and the kubelet never starts."
source: "openshift/machine-config-operator, templates/common/_base/files/configure-ovs-network.yaml; NetworkManager (recalled)"
objects:
  - {kind: Node, metadata: {name: master-1}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-10T10:52:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-10T10:52:00Z'}]}, status: {conditions: [{type: MemoryPressure, status: Unknown, lastTransitionTime: '2026-03-10T10:52:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}, {type: DiskPressure, status: Unknown, lastTransitionTime: '2026-03-10T10:52:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}, {type: Ready, status: Unknown, lastTransitionTime: '2026-03-10T10:52:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}]}}
  - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: kube-apiserver-master-1, namespace: openshift-kube-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: kube-controller-manager-master-1, namespace: openshift-kube-controller-manager}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: openshift-kube-scheduler-master-1, namespace: openshift-kube-scheduler}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: apiserver-6c8d7b9f5-mx1kq, namespace: openshift-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: apiserver-6c8d7b9f5-mx1kq, namespace: openshift-oauth-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: Pod, metadata: {name: oauth-openshift-6c8d7b9f5-mx1kq, namespace: openshift-authentication}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: ovnkube-node-mx1kq, namespace: openshift-ovn-kubernetes}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: multus-mx1kq, namespace: openshift-multus}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: dns-default-mx1kq, namespace: openshift-dns}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: machine-config-daemon-mx1kq, namespace: openshift-machine-config-operator}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:52:00Z'}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:52:00Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}]}}
  - {"kind": "ClusterOperator", "metadata": {"name": "network"}, "status": {"conditions": [{"type": "Progressing", "status": "True", "lastTransitionTime": "2026-03-10T10:52:00Z", "reason": "Deploying", "message": "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}]}}
  - {kind: MachineConfigPool, metadata: {name: master}, status: {readyMachineCount: 2, unavailableMachineCount: 1}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:04:00Z', reason: MachineConfigDaemonFailed, message: 'Failed to resync 4.18.9 because: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:54:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 10:52:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:54:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 10:52:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:54:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 10:52:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:54:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 10:52:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}]}}
  - {kind: Deployment, metadata: {name: apiserver, namespace: openshift-apiserver}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:55:00Z', reason: APIServerDeployment_UnavailablePod, message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()'}]}}
  - {kind: Deployment, metadata: {name: apiserver, namespace: openshift-oauth-apiserver}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:55:00Z', reason: APIServerDeployment_UnavailablePod, message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver ()'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:58:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators authentication, etcd, kube-apiserver, kube-controller-manager, kube-scheduler, machine-config, openshift-apiserver are degraded'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}]}}
  - {kind: Pod, metadata: {name: ingress-operator-6c8d7b9f5-mx2kq, namespace: openshift-ingress-operator}, status: {containerStatuses: [{name: ingress-operator, ready: true, restartCount: 3, state: {running: {startedAt: '2026-02-03T09:29:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-02-03T09:28:40Z'}}}]}}
logs:
  openshift-etcd/etcd-master-2/etcd: |
    2026-03-10T10:53:06.219882000Z {"level":"warn","ts":"2026-03-10T10:53:06.219Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"7c1f0b52d93ae648","error":"dial tcp 192.0.2.11:2380: connect: no route to host"}
    2026-03-10T11:58:24.360919000Z {"level":"warn","ts":"2026-03-10T11:58:24.360Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"7c1f0b52d93ae648","error":"dial tcp 192.0.2.11:2380: connect: no route to host"}
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:14:14.769949000Z {"level":"warn","ts":"2026-03-10T11:14:14.769Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"211.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:10.535056000Z ts=2026-03-10T11:33:10.535Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
files:
  host_service_logs/masters/NetworkManager_service.log: |
    Mar 10 10:55:43.647654 master-1 NetworkManager[2743]: <info>  [1773140112.4410] dhcp4 (ens192): activation: beginning transaction (timeout in 45 seconds)
    Mar 10 10:55:43.647997 master-1 NetworkManager[2743]: <info>  [1773140157.9012] device (ens192): state change: ip-config -> failed (reason 'ip-config-unavailable', sys-iface-state: 'managed')
    Mar 10 10:55:43.649514 master-1 NetworkManager[2743]: <warn>  [1773140157.9020] device (ens192): Activation: failed for connection 'Wired connection 1'
    Mar 10 11:56:46.296062 master-1 NetworkManager[3147]: <info>  [1773143772.4410] dhcp4 (ens192): activation: beginning transaction (timeout in 45 seconds)
    Mar 10 11:56:46.298448 master-1 NetworkManager[3147]: <info>  [1773143817.9012] device (ens192): state change: ip-config -> failed (reason 'ip-config-unavailable', sys-iface-state: 'managed')
    Mar 10 11:56:46.302273 master-1 NetworkManager[3147]: <warn>  [1773143817.9020] device (ens192): Activation: failed for connection 'Wired connection 1'
  host_service_logs/masters/ovs-configuration_service.log: |
    Mar 10 10:57:44.451487 master-1 configure-ovs.sh[6966]: + ip route show default
    Mar 10 10:57:44.454215 master-1 configure-ovs.sh[6966]: ERROR: Unable to find default gateway interface
    Mar 10 10:57:44.457862 master-1 configure-ovs.sh[6966]: ERROR: configure-ovs exited with error: 1
    Mar 10 10:57:44.463232 master-1 systemd[1]: ovs-configuration.service: Main process exited, code=exited, status=1/FAILURE
    Mar 10 10:57:44.464833 master-1 systemd[1]: Failed to start Configures OVS with proper host networking configuration.
expect:
  states: ["unhealthy"]
  evidence: ["Unable to find default gateway interface", "ip-config-unavailable"]
  cause_words: "(?i)dhcp|gateway|default route|br-ex|ovs-configuration|configure-ovs|no (IP )?address"
  consequences: ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "openshift-apiserver", "authentication", "machine-config"]
  max_causes: 1
