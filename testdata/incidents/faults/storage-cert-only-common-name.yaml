cause: "The on-premises S3 endpoint's certificate has only a Common Name; 4.10 dropped the fallback to it, so the registry operator can no longer reach its storage."
source: "Go, crypto/x509/verify.go; the condition (recalled); release notes 4.10 (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.10, desiredUpdate: {version: 4.10.61, image: 'registry.example.com/ocp/release@sha256:3bffa88d6161ea4e10cd610ede9e9adab0c6f301ba86806c600af62e14a3de13'}}, status: {desired: {version: 4.10.61, image: 'registry.example.com/ocp/release@sha256:3bffa88d6161ea4e10cd610ede9e9adab0c6f301ba86806c600af62e14a3de13'}, history: [{state: Partial, version: 4.10.61, image: 'registry.example.com/ocp/release@sha256:3bffa88d6161ea4e10cd610ede9e9adab0c6f301ba86806c600af62e14a3de13', startedTime: '2026-03-10T08:45:59Z', verified: true}, {state: Completed, version: 4.9.59, image: 'registry.example.com/ocp/release@sha256:c5db9ef84380ce0ac00eef007efb8e583845bb12e199466e4df8bbecc9626088', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.9.59}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:45:59Z', reason: PayloadLoaded, message: 'Payload loaded version="4.10.61" image="registry.example.com/ocp/release@sha256:3bffa88d6161ea4e10cd610ede9e9adab0c6f301ba86806c600af62e14a3de13" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:20:46Z', reason: ClusterOperatorUpdating, message: Cluster operator image-registry is updating versions}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:45:59Z', reason: ClusterOperatorUpdating, message: 'Unable to apply 4.10.61: the cluster operator image-registry has not yet successfully rolled out'}, {type: RetrievedUpdates, status: 'False', lastTransitionTime: '2026-02-19T03:12:00Z', reason: RemoteFailed, message: 'Unable to retrieve available updates: Get "https://updates.example.com/api/upgrades_info/v1/graph": dial tcp 203.0.113.9:443: i/o timeout'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.9.59}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.9.59}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:39:54Z', reason: Error, message: "Progressing: Unable to apply resources: unable to sync storage configuration: RequestError: send request failed\nProgressing: caused by: Head \"https://s3.storage.example.com/ocp-registry\": x509: certificate relies on legacy Common Name field, use SANs instead"}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.9.59}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.9.59}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.10.61}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.22.8}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: cluster-image-registry-operator-5c7f9d8b6-z3m7p, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T09:38:34Z', labels: {app: cluster-image-registry-operator}, ownerReferences: [{kind: ReplicaSet, name: cluster-image-registry-operator-5c7f9d8b6, controller: true}]}, spec: {nodeName: master-1, containers: [{name: cluster-image-registry-operator, image: 'registry.example.com/ocp/release@sha256:99b5d074f41baf0327d6929291fca37578ff504e4db9de2cb0fa9e13bade9ef9'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T09:38:34Z'}], containerStatuses: [{name: cluster-image-registry-operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-10T09:38:34Z'}}}]}}
logs:
  openshift-image-registry/cluster-image-registry-operator-5c7f9d8b6-z3m7p/cluster-image-registry-operator: |
    2026-03-10T09:39:54.717712633Z E0310 09:39:54.717712       1 controller.go:373] unable to sync: unable to sync storage configuration: RequestError: send request failed
    2026-03-10T09:39:54.717896131Z caused by: Head "https://s3.storage.example.com/ocp-registry": x509: certificate relies on legacy Common Name field, use SANs instead, requeuing
    2026-03-10T10:50:57.083783055Z E0310 10:50:57.083783       1 controller.go:373] unable to sync: unable to sync storage configuration: RequestError: send request failed
    2026-03-10T10:50:57.084227384Z caused by: Head "https://s3.storage.example.com/ocp-registry": x509: certificate relies on legacy Common Name field, use SANs instead, requeuing
    2026-03-10T11:58:25.215866308Z E0310 11:58:25.215866       1 controller.go:373] unable to sync: unable to sync storage configuration: RequestError: send request failed
    2026-03-10T11:58:25.216128705Z caused by: Head "https://s3.storage.example.com/ocp-registry": x509: certificate relies on legacy Common Name field, use SANs instead, requeuing
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T10:46:29.324840033Z {"level":"warn","ts":"2026-03-10T10:46:29.324Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T09:42:03.325875593Z E0310 09:42:03.325875       1 handlers.go:164] failed to send GET request for "netobserv-plugin" plugin: context canceled
expect:
  states: ["unhealthy"]
  evidence: ["legacy Common Name"]
  cause_words: "(?i)\\bSANs?\\b|common ?name|alternative name"
  consequences: ["image-registry"]
  max_causes: 1
  never_says: "(?i)certificate (has )?expired"
