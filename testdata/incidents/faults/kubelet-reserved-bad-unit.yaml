cause: "A KubeletConfig reserves '2GB' of memory, which is no quantity; the first master to take it reboots and its kubelet never starts."
source: "kubernetes/kubernetes, cmd/kubelet/app/server.go (recalled)"
objects:
  - apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: master-reserved, creationTimestamp: '2026-03-10T10:31:00Z'}
    spec: {machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/master: ''}}, kubeletConfig: {kubeReserved: {memory: 2GB}}}
    status:
      conditions:
        - {type: Success, status: 'True', lastTransitionTime: '2026-03-10T10:31:00Z', message: Success}
  - kind: Node
    metadata: {name: master-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-master-c07e91b4a2d84f35961be3d5a7c8f210, machineconfiguration.openshift.io/state: Working}}
    spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-10T10:39:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-10T10:39:00Z'}]}
    status:
      conditions:
        - {type: MemoryPressure, status: Unknown, lastTransitionTime: '2026-03-10T10:39:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: DiskPressure, status: Unknown, lastTransitionTime: '2026-03-10T10:39:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: Ready, status: Unknown, lastTransitionTime: '2026-03-10T10:39:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
  - kind: Pod
    metadata: {name: ovnkube-node-mx2kq, namespace: openshift-ovn-kubernetes}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:39:00Z'}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: multus-mx2kq, namespace: openshift-multus}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:39:00Z'}
  - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: dns-default-mx2kq, namespace: openshift-dns}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:39:00Z'}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: machine-config-daemon-mx2kq, namespace: openshift-machine-config-operator}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:39:00Z'}
  - {kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: ClusterOperator
    metadata: {name: dns}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:39:00Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}
  - kind: ClusterOperator
    metadata: {name: network}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:39:00Z', reason: Deploying, message: "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}
  - kind: MachineConfigPool
    metadata: {name: master}
    spec: {configuration: {name: rendered-master-c07e91b4a2d84f35961be3d5a7c8f210}}
    status:
      readyMachineCount: 0
      updatedMachineCount: 0
      unavailableMachineCount: 1
      conditions:
        - {type: Updated, status: 'False', lastTransitionTime: '2026-03-10T10:32:00Z'}
        - {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T10:32:00Z', reason: '', message: All nodes are updating to MachineConfig rendered-master-c07e91b4a2d84f35961be3d5a7c8f210}
  - kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:41:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-2" not ready since 2026-03-10 10:39:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
  - kind: ClusterOperator
    metadata: {name: kube-apiserver}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:41:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-2" not ready since 2026-03-10 10:39:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
  - kind: ClusterOperator
    metadata: {name: kube-controller-manager}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:41:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-2" not ready since 2026-03-10 10:39:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
  - kind: ClusterOperator
    metadata: {name: kube-scheduler}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:41:00Z', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-2" not ready since 2026-03-10 10:39:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:48:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators etcd, kube-apiserver, kube-controller-manager, kube-scheduler are degraded'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}
logs:
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
files:
  host_service_logs/masters/kubelet_service.log: |
    Mar 10 10:42:10.204118 master-2 systemd[1]: Starting Kubernetes Kubelet...
    Mar 10 10:42:10.211119 master-2 kubenswrapper[2310]: E0310 10:42:10.210044    2310 run.go:72] "command failed" err="failed to run Kubelet: --kube-reserved value failed to parse: failed to parse quantity \"2GB\" for \"memory\" resource: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
    Mar 10 10:42:10.218120 master-2 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    Mar 10 10:42:10.225121 master-2 systemd[1]: Failed to start Kubernetes Kubelet.
    Mar 10 11:58:44.232122 master-2 systemd[1]: Starting Kubernetes Kubelet...
    Mar 10 11:58:44.239123 master-2 kubenswrapper[40177]: E0310 11:58:44.210044    40177 run.go:72] "command failed" err="failed to run Kubelet: --kube-reserved value failed to parse: failed to parse quantity \"2GB\" for \"memory\" resource: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
    Mar 10 11:58:44.246124 master-2 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    Mar 10 11:58:44.253125 master-2 systemd[1]: Failed to start Kubernetes Kubelet.
expect:
  states: ["unhealthy"]
  evidence: ["failed to parse quantity", "kube-reserved"]
  cause_words: "(?i)reserved|quantity|kubelet.*(config|start|exit)"
  consequences: ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"]
  max_causes: 1
