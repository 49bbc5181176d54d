cause: "The updated CoreDNS no longer adds EDNS to upstream queries; the upstream still sends more than 512 bytes, so the lookup of the storage account fails with SERVFAIL."
source: "release notes 4.15 (CoreDNS 1.10.1 and non-EDNS queries); coredns/coredns, plugin/errors; miekg/dns (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.13, desiredUpdate: {version: 4.13.10, image: 'registry.example.com/ocp/release@sha256:1d902cad7f720b60767edc850b573c86e88360ebbbc1e46e9f38a3a1e8cc79ef'}}, status: {desired: {version: 4.13.10, image: 'registry.example.com/ocp/release@sha256:1d902cad7f720b60767edc850b573c86e88360ebbbc1e46e9f38a3a1e8cc79ef'}, history: [{state: Completed, version: 4.13.10, image: 'registry.example.com/ocp/release@sha256:1d902cad7f720b60767edc850b573c86e88360ebbbc1e46e9f38a3a1e8cc79ef', startedTime: '2026-03-10T06:50:58Z', verified: true, completionTime: '2026-03-10T08:55:31Z'}, {state: Completed, version: 4.12.30, image: 'registry.example.com/ocp/release@sha256:80b0f9e66c6ef39a5b2090d5309a5c3938317e1a3d5fba430c1b5b5f735e55bd', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.13.10}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T06:50:58Z', reason: PayloadLoaded, message: 'Payload loaded version="4.13.10" image="registry.example.com/ocp/release@sha256:1d902cad7f720b60767edc850b573c86e88360ebbbc1e46e9f38a3a1e8cc79ef" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:04:34Z', reason: ClusterOperatorNotAvailable, message: Cluster operator image-registry is not available}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T08:55:31Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.13.10: the cluster operator image-registry is not available'}, {type: RetrievedUpdates, status: 'False', lastTransitionTime: '2026-02-19T03:12:00Z', reason: RemoteFailed, message: 'Unable to retrieve available updates: Get "https://updates.example.com/api/upgrades_info/v1/graph": dial tcp 203.0.113.9:443: i/o timeout'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.13.10}], conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T08:59:36Z', reason: NoReplicasAvailable, message: 'Available: The deployment does not have available replicas'}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:00:48Z', reason: Unavailable, message: 'Degraded: The deployment does not have available replicas'}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.13.10}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.26.7}}}
  - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: Azure}}, status: {platform: Azure, platformStatus: {type: Azure}}}
  - {kind: Pod, metadata: {name: image-registry-6c8d7b9f5-wx1kq, namespace: openshift-image-registry}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:58:28Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}], containerStatuses: [{name: registry, ready: false, restartCount: 40, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=registry pod=image-registry-6c8d7b9f5-wx1kq_openshift-image-registry(6170b667-b750-417f-8242-ea8d47129d22)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-wx1kq.189b41a94c095ed6, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-wx1kq, namespace: openshift-image-registry}, type: Warning, reason: BackOff, message: Back-off restarting failed container registry in pod image-registry-6c8d7b9f5-wx1kq_openshift-image-registry(6170b667-b750-417f-8242-ea8d47129d22), firstTimestamp: '2026-03-10T08:58:28Z', lastTimestamp: '2026-03-10T11:58:51Z', count: 724, source: {component: kubelet}}
  - {kind: Pod, metadata: {name: image-registry-6c8d7b9f5-wx2kq, namespace: openshift-image-registry}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:58:28Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}], containerStatuses: [{name: registry, ready: false, restartCount: 40, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=registry pod=image-registry-6c8d7b9f5-wx2kq_openshift-image-registry(9852e31f-9667-4fee-826a-cfd010cda0d9)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-wx2kq.189bf6c33891863e, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-wx2kq, namespace: openshift-image-registry}, type: Warning, reason: BackOff, message: Back-off restarting failed container registry in pod image-registry-6c8d7b9f5-wx2kq_openshift-image-registry(9852e31f-9667-4fee-826a-cfd010cda0d9), firstTimestamp: '2026-03-10T08:58:28Z', lastTimestamp: '2026-03-10T11:58:51Z', count: 724, source: {component: kubelet}}
  - {kind: Deployment, metadata: {name: image-registry, namespace: openshift-image-registry}, spec: {replicas: 2, selector: {matchLabels: {app: image-registry}}}, status: {replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 2, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T08:58:28Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: dns-default-wx0kq.189b804632b4cc71, namespace: openshift-dns}, involvedObject: {kind: Pod, name: dns-default-wx0kq, namespace: openshift-dns}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.131.0.13:8181/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:32:45Z', lastTimestamp: '2026-03-10T09:32:45Z', count: 1, source: {component: kubelet}}
logs:
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T08:58:28.870403545Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T10:22:20.552508242Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:56:12.433186880Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:57:08.569838266Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
  openshift-dns/dns-default-wx2kq/dns: |
    2026-03-10T08:58:28.160848489Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T10:22:20.571464857Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:56:12.455487117Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:57:08.574347657Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
  openshift-dns/dns-default-mx2kq/dns: |
    2026-03-10T08:58:28.451434158Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T10:22:20.331689933Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:56:12.326194852Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
    2026-03-10T11:57:08.509746492Z [ERROR] plugin/errors: 2 imageregx7k2p.blob.storage.example.com. A: dns: overflowing header size
  openshift-image-registry/image-registry-6c8d7b9f5-wx1kq/registry: |
    2026-03-10T11:57:09.446452442Z panic: Put "https://imageregx7k2p.blob.storage.example.com/registry?restype=container": dial tcp: lookup imageregx7k2p.blob.storage.example.com on 172.30.0.10:53: server misbehaving
    2026-03-10T11:57:09.447296628Z goroutine 1 [running]:
  openshift-image-registry/image-registry-6c8d7b9f5-wx2kq/registry: |
    2026-03-10T11:57:09.650738858Z panic: Put "https://imageregx7k2p.blob.storage.example.com/registry?restype=container": dial tcp: lookup imageregx7k2p.blob.storage.example.com on 172.30.0.10:53: server misbehaving
    2026-03-10T11:57:09.650933468Z goroutine 1 [running]:
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:22:20.230294397Z E0310 10:22:20.230294       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
expect:
  states: ["unhealthy"]
  evidence: ["overflowing header size", "server misbehaving"]
  cause_words: "(?i)overflow|EDNS|512|oversiz|too (large|big)|upstream|SERVFAIL|(DNS|resolver).{0,60}(fail|answer|repl)"
  consequences: ["image-registry"]
  max_causes: 1
