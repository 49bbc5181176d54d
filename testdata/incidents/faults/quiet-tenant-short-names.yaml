cause: "The update finished well; only a tenant's pods fail, on an ambiguous short image name and on an old JVM that ignores its memory limit."
source: "cri-o/cri-o, internal/storage/image.go"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.21, desiredUpdate: {version: 4.21.2, image: 'registry.example.com/ocp/release@sha256:3377197b3610b402f7df7e4f8fcd93d48ea485361e96df7a23915569fe261ead'}}, status: {desired: {version: 4.21.2, image: 'registry.example.com/ocp/release@sha256:3377197b3610b402f7df7e4f8fcd93d48ea485361e96df7a23915569fe261ead'}, history: [{state: Completed, version: 4.21.2, image: 'registry.example.com/ocp/release@sha256:3377197b3610b402f7df7e4f8fcd93d48ea485361e96df7a23915569fe261ead', startedTime: '2026-03-10T06:10:13Z', verified: true, completionTime: '2026-03-10T08:02:49Z'}, {state: Completed, version: 4.20.11, image: 'registry.example.com/ocp/release@sha256:3877892a57a6ec3bd12734d8c35bc924c93dfa6d58afce54fe144b04fa952e04', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.21.2}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T06:10:13Z', reason: PayloadLoaded, message: 'Payload loaded version="4.21.2" image="registry.example.com/ocp/release@sha256:3377197b3610b402f7df7e4f8fcd93d48ea485361e96df7a23915569fe261ead" architecture="amd64"'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T08:02:49Z', message: Cluster version is 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.21.2}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: redis-7b6d9f8c5-d4k8p, namespace: ticketing, creationTimestamp: '2026-03-10T07:51:32Z', labels: {app: redis}, ownerReferences: [{kind: ReplicaSet, name: redis-7b6d9f8c5, controller: true}]}, spec: {nodeName: worker-1, containers: [{name: redis, image: 'redis:7'}]}, status: {phase: Pending, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T07:51:32Z', reason: ContainersNotReady, message: 'containers with unready status: [redis]'}], containerStatuses: [{name: redis, ready: false, restartCount: 0, state: {waiting: {reason: ImageInspectError, message: 'Failed to inspect image "": rpc error: code = Unknown desc = short name mode is enforcing, but image name redis:7 returns ambiguous list'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: redis-7b6d9f8c5-d4k8p.189b374cc127feaa, namespace: ticketing}, involvedObject: {kind: Pod, name: redis-7b6d9f8c5-d4k8p, namespace: ticketing}, type: Warning, reason: InspectFailed, message: 'Failed to inspect image "": rpc error: code = Unknown desc = short name mode is enforcing, but image name redis:7 returns ambiguous list', firstTimestamp: '2026-03-10T07:51:32Z', lastTimestamp: '2026-03-10T11:58:58Z', count: 1100, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: redis, namespace: ticketing}, spec: {replicas: 1, selector: {matchLabels: {app: redis}}}, status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T07:51:32Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: backend-59c7f6d8b-y2u6i, namespace: ticketing, creationTimestamp: '2026-03-10T07:58:50Z', labels: {app: backend}, ownerReferences: [{kind: ReplicaSet, name: backend-59c7f6d8b, controller: true}]}, spec: {nodeName: worker-2, containers: [{name: backend, image: 'registry.example.com/ocp/release@sha256:53ea85c00b618da85205d29f42396469aa6db42d079ebbfc9349107df126a93d'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T07:58:50Z', reason: ContainersNotReady, message: 'containers with unready status: [backend]'}], containerStatuses: [{name: backend, ready: false, restartCount: 52, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=backend pod=backend-59c7f6d8b-y2u6i_ticketing(5645de97-326b-494b-8e48-0b3e0f95bb27)}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: backend-59c7f6d8b-y2u6i.189bfbbe45562742, namespace: ticketing}, involvedObject: {kind: Pod, name: backend-59c7f6d8b-y2u6i, namespace: ticketing}, type: Warning, reason: BackOff, message: Back-off restarting failed container backend in pod backend-59c7f6d8b-y2u6i_ticketing(5645de97-326b-494b-8e48-0b3e0f95bb27), firstTimestamp: '2026-03-10T07:58:50Z', lastTimestamp: '2026-03-10T11:58:58Z', count: 964, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: backend, namespace: ticketing}, spec: {replicas: 1, selector: {matchLabels: {app: backend}}}, status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T07:58:50Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}]}}
logs:
  ticketing/backend-59c7f6d8b-y2u6i/backend/previous: |
    2026-03-10T11:57:03.253234105Z openjdk version "1.8.0_212"
    2026-03-10T11:57:04.717428909Z Max. Heap Size (Estimated): 7.75G
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T10:09:32.561276110Z E0310 10:09:32.561276       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T11:12:30.171313133Z E0310 11:12:30.171313       1 handlers.go:164] failed to send GET request for "netobserv-plugin" plugin: context canceled
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T09:27:56.697165075Z E0310 09:27:56.697165       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
expect:
  states: ["healthy"]
  quiet: true
