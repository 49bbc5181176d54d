cause: "The new OS image turns on a zram swap device, and the kubelet refuses to run with swap."
source: "kubernetes/kubernetes, pkg/kubelet/cm/container_manager_linux.go; okd-project/okd issues (recalled); journal taken from the console"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.16, desiredUpdate: {version: 4.16.0-okd-scos.1, image: 'registry.example.com/ocp/release@sha256:3ac825b5790155bd47b82f133467fec360ed291f7a64bd50aa10e6ee3c28cd8e'}}, status: {desired: {version: 4.16.0-okd-scos.1, image: 'registry.example.com/ocp/release@sha256:3ac825b5790155bd47b82f133467fec360ed291f7a64bd50aa10e6ee3c28cd8e'}, history: [{state: Completed, version: 4.16.0-okd-scos.1, image: 'registry.example.com/ocp/release@sha256:3ac825b5790155bd47b82f133467fec360ed291f7a64bd50aa10e6ee3c28cd8e', startedTime: '2026-03-10T07:10:59Z', verified: true, completionTime: '2026-03-10T08:58:49Z'}, {state: Completed, version: 4.15.0-0.okd-2024-03-10-010116, image: 'registry.example.com/ocp/release@sha256:5a5900bedfa7e2b6a2e513a28700292f2ccef5de216a0d4e49f9a2d30dabb19e', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.16.0-okd-scos.1}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T07:10:59Z', reason: PayloadLoaded, message: 'Payload loaded version="4.16.0-okd-scos.1" image="registry.example.com/ocp/release@sha256:3ac825b5790155bd47b82f133467fec360ed291f7a64bd50aa10e6ee3c28cd8e" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:17:05Z', reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T08:58:49Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.16.0-okd-scos.1: the cluster operator machine-config is degraded'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:42:25Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:12:36Z', reason: MachineConfigDaemonFailed, message: 'Failed to resync 4.16.0-okd-scos.1 because: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:42:14Z', reason: Deploying, message: "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.16.0-okd-scos.1}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-1, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-0ab484b891d94a2b4c2d5e1ff6707c67, machineconfiguration.openshift.io/state: Working}}, status: {nodeInfo: {kubeletVersion: v1.28.4}, conditions: [{type: MemoryPressure, status: Unknown, lastTransitionTime: '2026-03-10T08:41:14Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}, {type: DiskPressure, status: Unknown, lastTransitionTime: '2026-03-10T08:41:14Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}, {type: Ready, status: Unknown, lastTransitionTime: '2026-03-10T08:41:14Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}]}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-03-10T08:35:13Z'}, {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-10T08:41:14Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-10T08:41:14Z'}]}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: MachineConfigPool, metadata: {name: worker}, spec: {configuration: {name: rendered-worker-0ab484b891d94a2b4c2d5e1ff6707c67}}, status: {machineCount: 3, readyMachineCount: 0, updatedMachineCount: 0, unavailableMachineCount: 1, degradedMachineCount: 0, conditions: [{type: Updated, status: 'False', lastTransitionTime: '2026-03-10T08:34:49Z'}, {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T08:34:49Z', message: All nodes are updating to rendered-worker-0ab484b891d94a2b4c2d5e1ff6707c67}]}}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, updatedNumberScheduled: 6, numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Pod, metadata: {name: ovnkube-node-wx1kq, namespace: openshift-ovn-kubernetes}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:41:14Z'}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b54f3d9a0f0f5, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T11:20:18Z', lastTimestamp: '2026-03-10T11:20:18Z', count: 1, source: {component: kubelet}}
logs:
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T11:44:01.783040059Z E0310 11:44:01.783040       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T10:20:11.808478519Z W0310 10:20:11.808478       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
files:
  nodes/worker-1/worker-1_logs_kubelet: |
    Mar 10 08:43:20.483206 worker-1 kubenswrapper[1984]: I0310 08:43:20.483206    1984 swap_util.go:115] "Swap is on" /proc/swaps contents="Filename Type Size Used Priority /dev/zram0 partition 8388604 0 100"
    Mar 10 08:43:20.483879 worker-1 kubenswrapper[1984]: E0310 08:43:20.483879    1984 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    Mar 10 08:43:20.484617 worker-1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
    Mar 10 11:58:31.539607 worker-1 kubenswrapper[61240]: I0310 11:58:31.539607   61240 swap_util.go:115] "Swap is on" /proc/swaps contents="Filename Type Size Used Priority /dev/zram0 partition 8388604 0 100"
    Mar 10 11:58:31.540000 worker-1 kubenswrapper[61240]: E0310 11:58:31.540000   61240 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    Mar 10 11:58:31.540885 worker-1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
expect:
  states: ["unhealthy"]
  evidence: ["running with swap on is not supported"]
  cause_words: "(?i)swap|zram"
  consequences: ["worker-1", "machine-config", "network", "dns"]
  max_causes: 1
