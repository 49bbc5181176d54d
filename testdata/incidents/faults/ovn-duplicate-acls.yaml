cause: "Duplicate ACL rows left by the old release in worker-1's northbound database make the new ovnkube-controller's start-up sync fail, so the rollout hangs and pods there get no network."
source: "ovn-kubernetes/ovn-kubernetes, pkg/libovsdb/ops/model_client.go (the wrapping recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.15, desiredUpdate: {version: 4.15.24, image: 'registry.example.com/ocp/release@sha256:103bb3d1dc06bcd40367c49b2be65697b2406e0bec96ca1464c7c69df0acdf6d'}}, status: {desired: {version: 4.15.24, image: 'registry.example.com/ocp/release@sha256:103bb3d1dc06bcd40367c49b2be65697b2406e0bec96ca1464c7c69df0acdf6d'}, history: [{state: Partial, version: 4.15.24, image: 'registry.example.com/ocp/release@sha256:103bb3d1dc06bcd40367c49b2be65697b2406e0bec96ca1464c7c69df0acdf6d', startedTime: '2026-03-10T08:20:13Z', verified: true}, {state: Completed, version: 4.14.33, image: 'registry.example.com/ocp/release@sha256:8c399af2f59b61f3bf3ec410f6a72b4cdd8b6de3f55399cf4f7e971734157e6e', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.14.33}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:20:13Z', reason: PayloadLoaded, message: 'Payload loaded version="4.15.24" image="registry.example.com/ocp/release@sha256:103bb3d1dc06bcd40367c49b2be65697b2406e0bec96ca1464c7c69df0acdf6d" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:29:30Z', reason: ClusterOperatorDegraded, message: Cluster operator network is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:20:13Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.15.24: wait has exceeded 40 minutes for these operators: network'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.14.33}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.14.33}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:37:36Z', reason: Deploying, message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" update is rolling out (1 out of 6 updated)}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:48:36Z', reason: RolloutHung, message: "DaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" rollout is not making progress - pod ovnkube-node-wx1kq is in CrashLoopBackOff State\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" rollout is not making progress - last change 2026-03-10T09:37:36Z"}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.15.24}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Pod, metadata: {name: ovnkube-node-wx1kq, namespace: openshift-ovn-kubernetes}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:37:36Z', reason: ContainersNotReady, message: 'containers with unready status: [ovnkube-controller]'}], containerStatuses: [{name: ovnkube-controller, ready: false, restartCount: 32, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ovnkube-controller pod=ovnkube-node-wx1kq_openshift-ovn-kubernetes(dfae426b-e856-446c-80ff-f451245a91ee)}}, lastState: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ovnkube-node-wx1kq.189bae5780330d4b, namespace: openshift-ovn-kubernetes}, involvedObject: {kind: Pod, name: ovnkube-node-wx1kq, namespace: openshift-ovn-kubernetes}, type: Warning, reason: BackOff, message: Back-off restarting failed container ovnkube-controller in pod ovnkube-node-wx1kq_openshift-ovn-kubernetes(dfae426b-e856-446c-80ff-f451245a91ee), firstTimestamp: '2026-03-10T09:37:36Z', lastTimestamp: '2026-03-10T11:58:06Z', count: 568, source: {component: kubelet}}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, updatedNumberScheduled: 1, numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: collect-profiles-29552340-w8d5k, namespace: openshift-operator-lifecycle-manager, creationTimestamp: '2026-03-10T11:00:39Z', labels: {app: collect-profiles-29552340}, ownerReferences: [{kind: Job, name: collect-profiles-29552340, controller: true}]}, spec: {nodeName: worker-1, containers: [{name: collect-profiles, image: 'registry.example.com/ocp/release@sha256:2fab6bf745636447928c537da6cd232e86219437eaff73e441618b8c4f0d6f81'}]}, status: {phase: Pending, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:00:39Z', reason: ContainersNotReady, message: 'containers with unready status: [collect-profiles]'}], containerStatuses: [{name: collect-profiles, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: collect-profiles-29552340-w8d5k.189bdec7813a022d, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: collect-profiles-29552340-w8d5k, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: FailedCreatePodSandBox, message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_collect-profiles-29552340-w8d5k: error adding container to network "ovn-kubernetes": failed to send CNI request: Post "http://dummy/": dial unix /var/run/ovn-kubernetes/cni//ovn-cni-server.sock: connect: connection refused', firstTimestamp: '2026-03-10T11:00:39Z', lastTimestamp: '2026-03-10T11:58:06Z', count: 190, source: {component: kubelet}}
  - {apiVersion: v1, kind: Event, metadata: {name: dns-default-wx0kq.189b3b140ddae31a, namespace: openshift-dns}, involvedObject: {kind: Pod, name: dns-default-wx0kq, namespace: openshift-dns}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.131.0.13:8181/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T11:06:12Z', lastTimestamp: '2026-03-10T11:06:12Z', count: 1, source: {component: kubelet}}
logs:
  openshift-ovn-kubernetes/ovnkube-node-wx1kq/ovnkube-controller: |
    2026-03-10T11:57:05.252801400Z I0310 11:57:05.252801       1 default_network_controller.go:346] Starting the default network controller
    2026-03-10T11:57:07.106469457Z I0310 11:57:07.106469       1 acl_sync.go:168] SyncACLs found 214 stale ACLs
    2026-03-10T11:57:09.246283252Z F0310 11:57:09.246283       1 ovnkube.go:136] failed to start network controller: failed to start default network controller: failed to sync acls on controller init: cannot update stale ACLs: error in transact with ops: unable to lookup model &{UUID: Action:drop Direction:to-lport Match:outport == @a4743249366342378346_ingressDefaultDeny Priority:1000}: unexpectedly found multiple results for provided predicate
  openshift-ovn-kubernetes/ovnkube-node-wx1kq/ovnkube-controller/previous: |
    2026-03-10T11:57:05.252801400Z I0310 11:57:05.252801       1 default_network_controller.go:346] Starting the default network controller
    2026-03-10T11:57:07.106469457Z I0310 11:57:07.106469       1 acl_sync.go:168] SyncACLs found 214 stale ACLs
    2026-03-10T11:57:09.246283252Z F0310 11:57:09.246283       1 ovnkube.go:136] failed to start network controller: failed to start default network controller: failed to sync acls on controller init: cannot update stale ACLs: error in transact with ops: unable to lookup model &{UUID: Action:drop Direction:to-lport Match:outport == @a4743249366342378346_ingressDefaultDeny Priority:1000}: unexpectedly found multiple results for provided predicate
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T11:28:30.296966133Z W0310 11:28:30.296966       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:06:12.666608928Z E0310 11:06:12.666608       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
expect:
  states: ["unhealthy"]
  evidence: ["unexpectedly found multiple results"]
  cause_words: "(?i)duplicate|\\bACLs?\\b|multiple results|northbound"
  consequences: ["network", "collect-profiles-29552340-w8d5k"]
  max_causes: 1
