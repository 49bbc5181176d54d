cause: "A storage vendor's out-of-tree kernel module was built for the old kernel; on the updated worker it cannot load, so its CSI driver is absent and Prometheus cannot mount its volume."
source: "kmod, tools/insmod.c; Linux, kernel/module; kubernetes/kubernetes, pkg/volume/csi (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.19, desiredUpdate: {version: 4.19.4, image: 'registry.example.com/ocp/release@sha256:40238af139dce65eea4c7060da0ef741ea71235bc29d06958d66aaeb503f73ac'}}, status: {desired: {version: 4.19.4, image: 'registry.example.com/ocp/release@sha256:40238af139dce65eea4c7060da0ef741ea71235bc29d06958d66aaeb503f73ac'}, history: [{state: Completed, version: 4.19.4, image: 'registry.example.com/ocp/release@sha256:40238af139dce65eea4c7060da0ef741ea71235bc29d06958d66aaeb503f73ac', startedTime: '2026-03-10T06:40:24Z', verified: true, completionTime: '2026-03-10T08:46:03Z'}, {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release@sha256:0271e329927f1fdcbb5bd661ceb25a76850c9e5f78257e38929d5a869e4769ee', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.19.4}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T06:40:24Z', reason: PayloadLoaded, message: 'Payload loaded version="4.19.4" image="registry.example.com/ocp/release@sha256:40238af139dce65eea4c7060da0ef741ea71235bc29d06958d66aaeb503f73ac" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:03:00Z', reason: ClusterOperatorDegraded, message: Cluster operator monitoring is degraded}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T08:46:03Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.19.4: the cluster operator monitoring is degraded'}, {type: RetrievedUpdates, status: 'False', lastTransitionTime: '2026-02-19T03:12:00Z', reason: RemoteFailed, message: 'Unable to retrieve available updates: Get "https://updates.example.com/api/upgrades_info/v1/graph": dial tcp 203.0.113.9:443: i/o timeout'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.19.4}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:58:26Z', reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": SomePodsNotReady: shard 0: pod prometheus-k8s-0: containers with unready status: [prometheus thanos-sidecar]'}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.19.4}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.32.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.32.8}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.32.8}}}
  - {kind: Node, metadata: {name: worker-0, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-94c679c83cc5f16024389da46d19f5fc, machineconfiguration.openshift.io/currentConfig: rendered-worker-94c679c83cc5f16024389da46d19f5fc}}, status: {nodeInfo: {kubeletVersion: v1.32.8}, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T08:31:34Z', reason: KubeletReady}]}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.32.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.32.8}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: blockstore-node-f7x2j, namespace: blockstore-system, creationTimestamp: '2026-03-10T08:32:00Z', labels: {app: blockstore-node}, ownerReferences: [{kind: DaemonSet, name: blockstore-node, controller: true}]}, spec: {nodeName: worker-0, containers: [{name: driver, image: 'registry.example.com/ocp/release@sha256:2a48f7b7e67d2a5c9e780efeb535c6537ed0011b5641c6430852264d92903eef'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:32:00Z', reason: ContainersNotReady, message: 'containers with unready status: [driver]'}], containerStatuses: [{name: driver, ready: false, restartCount: 45, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=driver pod=blockstore-node-f7x2j_blockstore-system(5b997a84-f6a8-470c-8c09-0dc1ae4705d3)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: blockstore-node-f7x2j.189b2a059663f1cd, namespace: blockstore-system}, involvedObject: {kind: Pod, name: blockstore-node-f7x2j, namespace: blockstore-system}, type: Warning, reason: BackOff, message: Back-off restarting failed container driver in pod blockstore-node-f7x2j_blockstore-system(5b997a84-f6a8-470c-8c09-0dc1ae4705d3), firstTimestamp: '2026-03-10T08:32:00Z', lastTimestamp: '2026-03-10T11:58:20Z', count: 832, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: blockstore-node, namespace: blockstore-system}, status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 2, numberAvailable: 2, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Pending, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:33:09Z', reason: ContainersNotReady, message: 'containers with unready status: [prometheus]'}], containerStatuses: [{name: prometheus, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}, {name: thanos-sidecar, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}}
  - {kind: StatefulSet, metadata: {name: prometheus-k8s, namespace: openshift-monitoring}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Event, metadata: {name: prometheus-k8s-0.189ba79a68a33bbb, namespace: openshift-monitoring}, involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}, type: Warning, reason: FailedMount, message: 'MountVolume.MountDevice failed for volume "pvc-473ddbed-cf4b-47c0-8f88-343e9c1bf7e7" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name csi.blockstore.example.com not found in the list of registered CSI drivers', firstTimestamp: '2026-03-10T08:33:09Z', lastTimestamp: '2026-03-10T11:58:20Z', count: 108, source: {component: kubelet}}
logs:
  blockstore-system/blockstore-node-f7x2j/driver: |
    2026-03-10T11:57:03.878186531Z Running kernel: 5.14.0-570.25.1.el9_6.x86_64
    2026-03-10T11:57:04.717335127Z No exact match; trying /opt/blockstore/5.14.0-427.el9_4/blkst.ko
    2026-03-10T11:57:09.171382020Z insmod: ERROR: could not insert module /opt/blockstore/5.14.0-427.el9_4/blkst.ko: Invalid module format
  blockstore-system/blockstore-node-f7x2j/driver/previous: |
    2026-03-10T11:57:03.878186531Z Running kernel: 5.14.0-570.25.1.el9_6.x86_64
    2026-03-10T11:57:04.717335127Z No exact match; trying /opt/blockstore/5.14.0-427.el9_4/blkst.ko
    2026-03-10T11:57:09.171382020Z insmod: ERROR: could not insert module /opt/blockstore/5.14.0-427.el9_4/blkst.ko: Invalid module format
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T09:38:01.322652472Z W0310 09:38:01.322652       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:01:54.247010952Z E0310 11:01:54.247010       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
files:
  nodes/worker-0/dmesg: |
    [Tue Mar 10 11:57:09 2026] blkst: disagrees about version of symbol module_layout
expect:
  states: ["unhealthy"]
  evidence: ["Invalid module format", "disagrees about version", "not found in the list of registered CSI drivers"]
  cause_words: "(?i)module|kernel|CSI driver"
  consequences: ["monitoring", "prometheus-k8s-0"]
  max_causes: 1
