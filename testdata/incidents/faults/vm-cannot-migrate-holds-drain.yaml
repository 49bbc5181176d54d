cause: "A virtual machine set to live-migrate on eviction has a ReadWriteOnce disk and cannot migrate, so worker-2's drain never ends."
source: "kubevirt/kubevirt, pod-eviction-admitter.go and pkg/virt-handler/vm.go; openshift/machine-config-operator, pkg/daemon/drain.go"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.18, desiredUpdate: {version: 4.18.13, image: 'registry.example.com/ocp/release@sha256:34808357bb53aa1559acaf56e68fd3d0d1523290282d83f31806a4541bedbd00'}}, status: {desired: {version: 4.18.13, image: 'registry.example.com/ocp/release@sha256:34808357bb53aa1559acaf56e68fd3d0d1523290282d83f31806a4541bedbd00'}, history: [{state: Completed, version: 4.18.13, image: 'registry.example.com/ocp/release@sha256:34808357bb53aa1559acaf56e68fd3d0d1523290282d83f31806a4541bedbd00', startedTime: '2026-03-10T07:00:52Z', verified: true, completionTime: '2026-03-10T08:31:47Z'}, {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release@sha256:d29c06432dff36fa14e4186eccd8060c7e52ab1a7fcb10f80c431f05c7f4f854', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.18.13}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T07:00:52Z', reason: PayloadLoaded, message: 'Payload loaded version="4.18.13" image="registry.example.com/ocp/release@sha256:34808357bb53aa1559acaf56e68fd3d0d1523290282d83f31806a4541bedbd00" architecture="amd64"'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T08:31:47Z', message: Cluster version is 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.18.13}], conditions: [{type: Upgradeable, status: 'False', lastTransitionTime: '2026-03-10T09:25:48Z', reason: DegradedPool, message: 'One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading'}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.18.13}]}}
  - {kind: Node, metadata: {name: worker-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-864f72b67d0f135860b911f281d6388d, machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'failed to drain node: worker-2 after 1 hour. Please see machine-config-controller logs for more information'}}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-03-10T08:24:18Z'}]}}
  - {kind: Node, metadata: {name: worker-0, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-864f72b67d0f135860b911f281d6388d, machineconfiguration.openshift.io/currentConfig: rendered-worker-864f72b67d0f135860b911f281d6388d}}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T08:12:28Z', reason: KubeletReady}]}}
  - {kind: Node, metadata: {name: worker-1, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-864f72b67d0f135860b911f281d6388d, machineconfiguration.openshift.io/currentConfig: rendered-worker-864f72b67d0f135860b911f281d6388d}}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T08:22:41Z', reason: KubeletReady}]}}
  - {kind: MachineConfigPool, metadata: {name: worker}, spec: {configuration: {name: rendered-worker-864f72b67d0f135860b911f281d6388d}}, status: {machineCount: 3, readyMachineCount: 2, updatedMachineCount: 2, unavailableMachineCount: 1, degradedMachineCount: 1, conditions: [{type: Updated, status: 'False', lastTransitionTime: '2026-03-10T08:02:54Z'}, {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T08:02:54Z', message: All nodes are updating to rendered-worker-864f72b67d0f135860b911f281d6388d}, {type: NodeDegraded, status: 'True', lastTransitionTime: '2026-03-10T09:24:49Z', reason: 1 nodes are reporting degraded status on sync, message: 'Node worker-2 is reporting: "failed to drain node: worker-2 after 1 hour. Please see machine-config-controller logs for more information"'}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:24:49Z'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: virt-launcher-erp-db-6hx9t, namespace: erp, creationTimestamp: '2026-02-12T10:00:00Z', labels: {app: virt-launcher-erp-db}, ownerReferences: [{kind: VirtualMachineInstance, name: erp-db, controller: true}]}, spec: {nodeName: worker-2, containers: [{name: compute, image: 'registry.example.com/ocp/release@sha256:a0eaf8c9ef8d2d3880012a4589ff0a94d3c729225aad232eeb5474ae48864139'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-02-12T10:00:00Z'}], containerStatuses: [{name: compute, ready: true, restartCount: 0, state: {running: {startedAt: '2026-02-12T10:00:00Z'}}}]}}
  - {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {name: erp-db, namespace: erp}, spec: {evictionStrategy: LiveMigrate}, status: {phase: Running, nodeName: worker-2, conditions: [{type: LiveMigratable, status: 'False', lastTransitionTime: '2026-02-12T10:00:00Z', reason: DisksNotLiveMigratable, message: 'cannot migrate VMI: PVC erp-db-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'}]}}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T08:11:34.863146522Z E0310 08:11:34.863146       1 drain_controller.go:152] error when evicting pods/"router-default-6c8d7b9f5-k2d8w" -n "openshift-ingress" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    2026-03-10T08:25:50.897089747Z E0310 08:25:50.897089       1 drain_controller.go:152] error when evicting pods/"virt-launcher-erp-db-6hx9t" -n "erp" (will retry after 5s): admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI erp-db is configured with an eviction strategy but is not live-migratable
    2026-03-10T10:02:16.029238004Z E0310 10:02:16.029238       1 drain_controller.go:152] error when evicting pods/"virt-launcher-erp-db-6hx9t" -n "erp" (will retry after 5s): admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI erp-db is configured with an eviction strategy but is not live-migratable
    2026-03-10T11:56:04.234062204Z E0310 11:56:04.234062       1 drain_controller.go:152] error when evicting pods/"virt-launcher-erp-db-6hx9t" -n "erp" (will retry after 5s): admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI erp-db is configured with an eviction strategy but is not live-migratable
    2026-03-10T11:58:45.349469198Z I0310 11:58:45.349469       1 drain_controller.go:182] node worker-2: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying. Error message from drain: error when evicting pods/"virt-launcher-erp-db-6hx9t" -n "erp": global timeout reached: 1m30s
  openshift-machine-config-operator/machine-config-daemon-wx2kq/machine-config-daemon: |
    2026-03-10T09:24:49.770999040Z E0310 09:24:49.770999       1 writer.go:226] Marking Degraded due to: failed to drain node: worker-2 after 1 hour. Please see machine-config-controller logs for more information
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T09:27:30.291932188Z E0310 09:27:30.291932       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T10:39:07.676180627Z W0310 10:39:07.676180       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:04:38.807522565Z {"level":"warn","ts":"2026-03-10T11:04:38.807Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
expect:
  states: ["unhealthy", "updating"]
  evidence: ["not live-migratable", "is not shared"]
  cause_words: "(?i)migrat|virtual machine|\\bVMI?\\b"
  consequences: ["worker", "worker-2"]
  max_causes: 1
misses: [evidence, cause_words]
