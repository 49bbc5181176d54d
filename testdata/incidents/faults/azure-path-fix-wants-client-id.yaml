cause: "The registry's azure-path-fix job, new in this z-stream, insists on a client ID although the registry uses an account key, so it fails and degrades the operator."
source: "release notes, OCPBUGS-32328; openshift/cluster-image-registry-operator, cmd/move-blobs/main.go; the condition (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.15, desiredUpdate: {version: 4.15.8, image: 'registry.example.com/ocp/release@sha256:2e416d1584320c07186ed3593226dcc9a9bc7b2a2a163e24737d0ffa81d231b0'}}, status: {desired: {version: 4.15.8, image: 'registry.example.com/ocp/release@sha256:2e416d1584320c07186ed3593226dcc9a9bc7b2a2a163e24737d0ffa81d231b0'}, history: [{state: Partial, version: 4.15.8, image: 'registry.example.com/ocp/release@sha256:2e416d1584320c07186ed3593226dcc9a9bc7b2a2a163e24737d0ffa81d231b0', startedTime: '2026-03-10T08:40:31Z', verified: true}, {state: Completed, version: 4.15.2, image: 'registry.example.com/ocp/release@sha256:f9475abbd1dcd3e5d9ccd37fc1f5f3bd55c98a80a156c45544d8070249a3a30b', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.15.2}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:40:31Z', reason: PayloadLoaded, message: 'Payload loaded version="4.15.8" image="registry.example.com/ocp/release@sha256:2e416d1584320c07186ed3593226dcc9a9bc7b2a2a163e24737d0ffa81d231b0" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:23:35Z', reason: ClusterOperatorDegraded, message: Cluster operator image-registry is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:40:31Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.15.8: wait has exceeded 40 minutes for these operators: image-registry'}, {type: RetrievedUpdates, status: 'False', lastTransitionTime: '2026-02-19T03:12:00Z', reason: RemoteFailed, message: 'Unable to retrieve available updates: Get "https://updates.example.com/api/upgrades_info/v1/graph": dial tcp 203.0.113.9:443: i/o timeout'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.15.2}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.15.2}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:42:55Z', reason: AzurePathFixFailed, message: "AzurePathFixControllerDegraded: Migration failed: panic: AZURE_CLIENT_ID is required for authentication\nAzurePathFixControllerDegraded: goroutine 1 [running]:\nAzurePathFixControllerDegraded: main.main()"}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.15.2}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.15.2}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.15.8}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: Azure}}, status: {platform: Azure, platformStatus: {type: Azure}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: azure-path-fix-7kd4w, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T09:41:44Z', labels: {app: azure-path-fix}, ownerReferences: [{kind: Job, name: azure-path-fix, controller: true}]}, spec: {nodeName: worker-2, containers: [{name: azure-path-fix, image: 'registry.example.com/ocp/release@sha256:1757a89a76ac16758bce50e9103ed0d25780291658dfcd6af7d2a44b18f765b2'}]}, status: {phase: Failed, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:41:44Z', reason: PodFailed}], containerStatuses: [{name: azure-path-fix, ready: false, restartCount: 0, state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T09:41:10Z', finishedAt: '2026-03-10T09:41:12Z'}}}]}}
  - {apiVersion: batch/v1, kind: Job, metadata: {name: azure-path-fix, namespace: openshift-image-registry}, spec: {backoffLimit: 6}, status: {failed: 7, startTime: '2026-03-10T09:30:22Z', conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-03-10T09:42:55Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}]}}
logs:
  openshift-image-registry/azure-path-fix-7kd4w/azure-path-fix: |
    2026-03-10T09:41:12.401759497Z panic: AZURE_CLIENT_ID is required for authentication
    2026-03-10T09:41:12.401788469Z goroutine 1 [running]:
    2026-03-10T09:41:12.402578381Z main.main()
    2026-03-10T09:41:12.402613462Z 	/go/src/github.com/openshift/cluster-image-registry-operator/cmd/move-blobs/main.go:25 +0x15c
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T10:08:53.271224195Z E0310 10:08:53.271224       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:02:01.474168264Z {"level":"warn","ts":"2026-03-10T11:02:01.474Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
expect:
  states: ["unhealthy"]
  evidence: ["AZURE_CLIENT_ID is required"]
  cause_words: "(?i)AZURE_CLIENT_ID|client.?id|path.?fix|credential"
  consequences: ["image-registry"]
  max_causes: 1
