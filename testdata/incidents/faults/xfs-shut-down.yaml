cause: "master-1's disk returned I/O errors and XFS shut the root filesystem down, so nothing on the node can write."
source: "torvalds/linux, fs/xfs/xfs_log.c; kubernetes/kubernetes, pkg/kubelet (recalled)"
objects:
  - {kind: Node, metadata: {name: master-1}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-03-10T11:09:00Z'}, {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-03-10T11:09:00Z'}]}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z', reason: KubeletNotReady, message: '[container runtime is down, PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s]'}]}}
  - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: kube-apiserver-master-1, namespace: openshift-kube-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: kube-controller-manager-master-1, namespace: openshift-kube-controller-manager}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: openshift-kube-scheduler-master-1, namespace: openshift-kube-scheduler}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: apiserver-6c8d7b9f5-mx1kq, namespace: openshift-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: apiserver-6c8d7b9f5-mx1kq, namespace: openshift-oauth-apiserver}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: Pod, metadata: {name: oauth-openshift-6c8d7b9f5-mx1kq, namespace: openshift-authentication}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: ovnkube-node-mx1kq, namespace: openshift-ovn-kubernetes}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: multus-mx1kq, namespace: openshift-multus}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: dns-default-mx1kq, namespace: openshift-dns}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: machine-config-daemon-mx1kq, namespace: openshift-machine-config-operator}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z'}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:09:00Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}]}}
  - {"kind": "ClusterOperator", "metadata": {"name": "network"}, "status": {"conditions": [{"type": "Progressing", "status": "True", "lastTransitionTime": "2026-03-10T11:09:00Z", "reason": "Deploying", "message": "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}]}}
  - {kind: MachineConfigPool, metadata: {name: master}, status: {readyMachineCount: 2, unavailableMachineCount: 1}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: MachineConfigDaemonFailed, message: 'Failed to resync 4.18.9 because: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:11:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 11:09:00 +0000 UTC because KubeletNotReady ([container runtime is down, PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s])'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:11:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 11:09:00 +0000 UTC because KubeletNotReady ([container runtime is down, PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s])'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:11:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 11:09:00 +0000 UTC because KubeletNotReady ([container runtime is down, PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s])'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:11:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2026-03-10 11:09:00 +0000 UTC because KubeletNotReady ([container runtime is down, PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s])'}]}}
  - {kind: Deployment, metadata: {name: apiserver, namespace: openshift-apiserver}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: APIServerDeployment_UnavailablePod, message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()'}]}}
  - {kind: Deployment, metadata: {name: apiserver, namespace: openshift-oauth-apiserver}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: APIServerDeployment_UnavailablePod, message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver ()'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:15:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators authentication, etcd, kube-apiserver, kube-controller-manager, kube-scheduler, machine-config, openshift-apiserver are degraded'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}]}}
  - {kind: Pod, metadata: {name: ingress-operator-6c8d7b9f5-mx2kq, namespace: openshift-ingress-operator}, status: {containerStatuses: [{name: ingress-operator, ready: true, restartCount: 3, state: {running: {startedAt: '2026-02-03T09:29:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-02-03T09:28:40Z'}}}]}}
logs:
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:05:09.778969000Z {"level":"fatal","ts":"2026-03-10T11:05:09.778Z","caller":"etcdserver/raft.go:247","msg":"failed to save Raft hard state and entries","error":"input/output error"}
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:32:16.227997000Z {"level":"warn","ts":"2026-03-10T11:32:16.227Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"246.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T08:12:03.251624000Z [ERROR] plugin/errors: 2 updates.example.com. AAAA: read udp 10.128.2.13:41877->192.0.2.53:53: i/o timeout
files:
  nodes/master-1/dmesg: |
    [3029702.118204] sd 0:0:0:0: [sda] tag#41 FAILED Result: hostbyte=DID_NO_CONNECT driverbyte=DRIVER_OK cmd_age=180s
    [3029702.118230] I/O error, dev sda, sector 126091264 op 0x1:(WRITE) flags 0x9800 phys_seg 1 prio class 2
    [3029702.118301] XFS (sda4): log I/O error -5
    [3029702.118344] XFS (sda4): Filesystem has been shut down due to log error (0x2).
    [3029702.118350] XFS (sda4): Please unmount the filesystem and rectify the problem(s).
  host_service_logs/masters/kubelet_service.log: |
    Mar 10 11:06:05.590927 master-1 kubenswrapper[7718]: E0310 11:06:05.590927    7718 kubelet_volumes.go:263] "Error reading pod directories" err="open /var/lib/kubelet/pods: input/output error"
    Mar 10 11:06:05.593808 master-1 kubenswrapper[7718]: E0310 11:06:05.593808    7718 generic.go:238] "GenericPLEG: Unable to retrieve pods" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: connection refused\""
    Mar 10 11:57:04.268211 master-1 kubenswrapper[3775]: E0310 11:57:04.268211    3775 kubelet_volumes.go:263] "Error reading pod directories" err="open /var/lib/kubelet/pods: input/output error"
    Mar 10 11:57:04.269631 master-1 kubenswrapper[3775]: E0310 11:57:04.269631    3775 generic.go:238] "GenericPLEG: Unable to retrieve pods" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: connection refused\""
  host_service_logs/masters/crio_service.log: |
    Mar 10 11:05:33.505158 master-1 crio[8929]: time="2026-03-10T11:05:33.505Z" level=error msg="Failed to update container state: open /var/lib/containers/storage/overlay-containers/containers.lock: input/output error"
    Mar 10 11:05:33.507917 master-1 systemd[1]: crio.service: Main process exited, code=dumped, status=7/BUS
expect:
  states: ["unhealthy"]
  evidence: ["input/output error", "I/O error", "Filesystem has been shut down"]
  cause_words: "(?i)I/O|input/output|\\bdisk|file.?system|xfs"
  consequences: ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "openshift-apiserver", "authentication", "machine-config"]
  max_causes: 1
