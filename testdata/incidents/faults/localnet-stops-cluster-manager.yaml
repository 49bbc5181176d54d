cause: "The new ovnkube-cluster-manager cannot handle an existing localnet NetworkAttachmentDefinition without subnets and exits at start."
source: "release notes, OCPBUGS-43454; ovn-kubernetes/ovn-kubernetes, pkg/networkmanager/api.go and cmd/ovnkube/ovnkube.go (the wrapping recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.17, desiredUpdate: {version: 4.17.1, image: 'registry.example.com/ocp/release@sha256:41eca9dece06ec4a449f2f0f6a64acdafe437c237ee39c50d01c4ef9e85e01da'}}, status: {desired: {version: 4.17.1, image: 'registry.example.com/ocp/release@sha256:41eca9dece06ec4a449f2f0f6a64acdafe437c237ee39c50d01c4ef9e85e01da'}, history: [{state: Partial, version: 4.17.1, image: 'registry.example.com/ocp/release@sha256:41eca9dece06ec4a449f2f0f6a64acdafe437c237ee39c50d01c4ef9e85e01da', startedTime: '2026-03-10T08:10:09Z', verified: true}, {state: Completed, version: 4.16.16, image: 'registry.example.com/ocp/release@sha256:8c29b44dc6e3e5c8e2238f4b0ea90b865a2918a931f777622f8f4a6c8ae4d2d7', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.16.16}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:10:09Z', reason: PayloadLoaded, message: 'Payload loaded version="4.17.1" image="registry.example.com/ocp/release@sha256:41eca9dece06ec4a449f2f0f6a64acdafe437c237ee39c50d01c4ef9e85e01da" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:16:02Z', reason: ClusterOperatorDegraded, message: Cluster operator network is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:10:09Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.17.1: wait has exceeded 40 minutes for these operators: network'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.16.16}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.16.16}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:24:07Z', reason: Deploying, message: Deployment "/openshift-ovn-kubernetes/ovnkube-control-plane" is not available (awaiting 1 nodes)}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:35:07Z', reason: RolloutHung, message: "Deployment \"/openshift-ovn-kubernetes/ovnkube-control-plane\" rollout is not making progress - pod ovnkube-control-plane-58f7d6c49-r4hw8 is in CrashLoopBackOff State\nDeployment \"/openshift-ovn-kubernetes/ovnkube-control-plane\" rollout is not making progress - last change 2026-03-10T09:24:07Z"}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.17.1}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ovnkube-control-plane-58f7d6c49-r4hw8, namespace: openshift-ovn-kubernetes, creationTimestamp: '2026-03-10T09:24:07Z', labels: {app: ovnkube-control-plane}, ownerReferences: [{kind: ReplicaSet, name: ovnkube-control-plane-58f7d6c49, controller: true}]}, spec: {nodeName: master-1, hostNetwork: true, containers: [{name: ovnkube-cluster-manager, image: 'registry.example.com/ocp/release@sha256:848a51c1f6d1df2248b54b13c74bf568a3231a45c7058c88a2159e9c65b41dc6'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:24:07Z', reason: ContainersNotReady, message: 'containers with unready status: [ovnkube-cluster-manager]'}], containerStatuses: [{name: ovnkube-cluster-manager, ready: false, restartCount: 35, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ovnkube-cluster-manager pod=ovnkube-control-plane-58f7d6c49-r4hw8_openshift-ovn-kubernetes(6b97c07b-5704-4fd4-86c1-282a88d09c12)}}, lastState: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ovnkube-control-plane-58f7d6c49-r4hw8.189b929683469fa8, namespace: openshift-ovn-kubernetes}, involvedObject: {kind: Pod, name: ovnkube-control-plane-58f7d6c49-r4hw8, namespace: openshift-ovn-kubernetes}, type: Warning, reason: BackOff, message: Back-off restarting failed container ovnkube-cluster-manager in pod ovnkube-control-plane-58f7d6c49-r4hw8_openshift-ovn-kubernetes(6b97c07b-5704-4fd4-86c1-282a88d09c12), firstTimestamp: '2026-03-10T09:24:07Z', lastTimestamp: '2026-03-10T11:58:39Z', count: 620, source: {component: kubelet}}
  - {kind: Deployment, metadata: {name: ovnkube-control-plane, namespace: openshift-ovn-kubernetes}, spec: {replicas: 2, selector: {matchLabels: {app: ovnkube-control-plane}}}, status: {replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T09:34:07Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "ovnkube-control-plane-58f7d6c49" has timed out progressing.}]}}
  - {apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: vlan-210, namespace: vms, creationTimestamp: '2025-11-20T10:00:00Z'}, spec: {config: '{"cniVersion":"0.3.1","name":"vlan-210","type":"ovn-k8s-cni-overlay","topology":"localnet","vlanID":210,"netAttachDefName":"vms/vlan-210"}'}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b6e1a675788b2, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T10:11:42Z', lastTimestamp: '2026-03-10T10:11:42Z', count: 1, source: {component: kubelet}}
remove: ["Pod/openshift-ovn-kubernetes/ovnkube-control-plane-6c8d7b9f5-mx1kq"]
logs:
  openshift-ovn-kubernetes/ovnkube-control-plane-58f7d6c49-r4hw8/ovnkube-cluster-manager: |
    2026-03-10T11:57:06.796090709Z I0310 11:57:06.796090       1 leaderelection.go:260] successfully acquired lease openshift-ovn-kubernetes/ovn-kubernetes-master
    2026-03-10T11:57:08.150690412Z I0310 11:57:08.150690       1 network_attach_def_controller.go:107] Starting cluster-manager NAD controller
    2026-03-10T11:57:09.588054046Z I0310 11:57:09.588054       1 leaderelection.go:285] failed to renew lease openshift-ovn-kubernetes/ovn-kubernetes-master: context canceled
    2026-03-10T11:57:09.588888548Z F0310 11:57:09.588888       1 ovnkube.go:137] failed to run ovnkube: failed to start cluster manager: initial sync failed: failed to sync network vlan-210: [cluster-manager network manager]: failed to create network vlan-210: no cluster network controller to manage topology
  openshift-ovn-kubernetes/ovnkube-control-plane-58f7d6c49-r4hw8/ovnkube-cluster-manager/previous: |
    2026-03-10T11:57:06.796090709Z I0310 11:57:06.796090       1 leaderelection.go:260] successfully acquired lease openshift-ovn-kubernetes/ovn-kubernetes-master
    2026-03-10T11:57:08.150690412Z I0310 11:57:08.150690       1 network_attach_def_controller.go:107] Starting cluster-manager NAD controller
    2026-03-10T11:57:09.588054046Z I0310 11:57:09.588054       1 leaderelection.go:285] failed to renew lease openshift-ovn-kubernetes/ovn-kubernetes-master: context canceled
    2026-03-10T11:57:09.588888548Z F0310 11:57:09.588888       1 ovnkube.go:137] failed to run ovnkube: failed to start cluster manager: initial sync failed: failed to sync network vlan-210: [cluster-manager network manager]: failed to create network vlan-210: no cluster network controller to manage topology
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T11:39:11.437948988Z E0310 11:39:11.437948       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T10:40:22.046110343Z W0310 10:40:22.046110       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
expect:
  states: ["unhealthy"]
  evidence: ["no cluster network controller to manage topology"]
  cause_words: "(?i)localnet|topology|vlan-210|attachment|secondary network|\\bNAD\\b"
  consequences: ["network"]
  max_causes: 1
