cause: "A healthy update is in its last stage: worker-2 went down for its reboot three minutes ago."
source: "openshift/cluster-version-operator, pkg/cvo/status.go"
objects:
  - kind: ClusterVersion
    metadata: {name: version}
    spec: {desiredUpdate: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}}
    status:
      desired: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}
      history:
        - {state: Partial, version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1', startedTime: '2026-03-10T10:58:00Z', verified: true}
        - {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release:4.18.9-x86_64', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}
        - {state: Completed, version: 4.18.5, startedTime: '2025-10-14T08:00:00Z', completionTime: '2025-10-14T08:45:00Z', verified: false}
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:58:00Z', message: 'Working towards 4.18.11: 777 of 903 done (86% complete), waiting on machine-config'}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - kind: ClusterOperator
    metadata: {name: dns}
    status:
      versions:
        - {name: operator, version: 4.18.11}
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:57:10Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - kind: ClusterOperator
    metadata: {name: network}
    status:
      versions:
        - {name: operator, version: 4.18.11}
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:57:10Z', reason: Deploying, message: "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - kind: ClusterOperator
    metadata: {name: machine-config}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:47:00Z', message: Working towards 4.18.11}
  - kind: Node
    metadata: {name: worker-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63, machineconfiguration.openshift.io/state: Working}}
    spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-10T11:57:10Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-10T11:57:10Z'}]}
    status:
      conditions:
        - {type: MemoryPressure, status: Unknown, lastTransitionTime: '2026-03-10T11:57:10Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: DiskPressure, status: Unknown, lastTransitionTime: '2026-03-10T11:57:10Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: Ready, status: Unknown, lastTransitionTime: '2026-03-10T11:57:10Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
  - kind: Pod
    metadata: {name: ovnkube-node-wx2kq, namespace: openshift-ovn-kubernetes}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:57:10Z'}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: multus-wx2kq, namespace: openshift-multus}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:57:10Z'}
  - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: dns-default-wx2kq, namespace: openshift-dns}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:57:10Z'}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: machine-config-daemon-wx2kq, namespace: openshift-machine-config-operator}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:57:10Z'}
  - {kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: Node, metadata: {name: master-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-master-c07e91b4a2d84f35961be3d5a7c8f210, machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}
  - kind: MachineConfigPool
    metadata: {name: worker}
    spec: {configuration: {name: rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63}}
    status:
      readyMachineCount: 0
      updatedMachineCount: 0
      unavailableMachineCount: 1
      conditions:
        - {type: Updated, status: 'False', lastTransitionTime: '2026-03-10T11:54:00Z'}
        - {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T11:54:00Z', reason: '', message: All nodes are updating to MachineConfig rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63}
  - kind: MachineConfigPool
    metadata: {name: master}
    spec: {configuration: {name: rendered-master-c07e91b4a2d84f35961be3d5a7c8f210}}
    status:
      readyMachineCount: 0
      updatedMachineCount: 0
      unavailableMachineCount: 1
      conditions:
        - {type: Updated, status: 'False', lastTransitionTime: '2026-03-10T11:54:00Z'}
        - {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T11:54:00Z', reason: '', message: All nodes are updating to MachineConfig rendered-master-c07e91b4a2d84f35961be3d5a7c8f210}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T11:54:40.100697000Z E0310 11:54:40.100697       1 drain_controller.go:153] error when evicting pods/"image-registry-6c8d7b9f5-wx2kq" -n "openshift-image-registry" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    2026-03-10T11:55:52.141578000Z I0310 11:55:52.141578       1 drain_controller.go:183] node worker-2: operation successful; applying completion annotation
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["updating"]
  quiet: true
  never_says: "(?i)stuck|stalled"
