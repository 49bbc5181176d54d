cause: "An administrator had added a port named metrics to a payload Service; the new release adds its own port of that name, the merged Service is invalid, and the CVO cannot apply it."
source: "openshift/cluster-version-operator, pkg/payload/task.go; kubernetes/kubernetes, pkg/apis/core/validation (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.17, desiredUpdate: {version: 4.17.14, image: 'registry.example.com/ocp/release@sha256:c656a6f559dcf92cb425f5426380b2d58dc0cfce143fd38a7b06fffd5dc9d5f6'}}, status: {desired: {version: 4.17.14, image: 'registry.example.com/ocp/release@sha256:c656a6f559dcf92cb425f5426380b2d58dc0cfce143fd38a7b06fffd5dc9d5f6'}, history: [{state: Partial, version: 4.17.14, image: 'registry.example.com/ocp/release@sha256:c656a6f559dcf92cb425f5426380b2d58dc0cfce143fd38a7b06fffd5dc9d5f6', startedTime: '2026-03-10T09:00:33Z', verified: true}, {state: Completed, version: 4.16.30, image: 'registry.example.com/ocp/release@sha256:66e0b8aaea2b900398cc1c3c274cb567cdde199351ffbe7e5aaad7de55d6d38c', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.16.30}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T09:00:33Z', reason: PayloadLoaded, message: 'Payload loaded version="4.17.14" image="registry.example.com/ocp/release@sha256:c656a6f559dcf92cb425f5426380b2d58dc0cfce143fd38a7b06fffd5dc9d5f6" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:58:30Z', reason: UpdatePayloadResourceInvalid, message: 'Could not update service "openshift-marketplace/marketplace-operator-metrics" (612 of 901): the object is invalid, possibly due to local cluster configuration'}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:00:33Z', reason: UpdatePayloadResourceInvalid, message: 'Unable to apply 4.17.14: some cluster configuration is invalid'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.16.30}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.16.30}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.16.30}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.16.30}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.17.14}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {apiVersion: v1, kind: Service, metadata: {name: marketplace-operator-metrics, namespace: openshift-marketplace}, spec: {ports: [{name: https-metrics, port: 8081}, {name: metrics, port: 9383}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b9d2d0de95eda, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T10:50:05Z', lastTimestamp: '2026-03-10T10:50:05Z', count: 1, source: {component: kubelet}}
logs:
  openshift-cluster-version/cluster-version-operator-6c8d7b9f5-mx0kq/cluster-version-operator: |
    2026-03-10T09:53:36.135600181Z E0310 09:53:36.135600       1 task.go:122] error running apply for service "openshift-marketplace/marketplace-operator-metrics" (612 of 901): Service "marketplace-operator-metrics" is invalid: spec.ports[2].name: Duplicate value: "metrics"
    2026-03-10T10:47:54.877962480Z E0310 10:47:54.877962       1 task.go:122] error running apply for service "openshift-marketplace/marketplace-operator-metrics" (612 of 901): Service "marketplace-operator-metrics" is invalid: spec.ports[2].name: Duplicate value: "metrics"
    2026-03-10T11:51:14.040504941Z I0310 11:51:14.040504       1 sync_worker.go:1041] Running sync for service "openshift-marketplace/marketplace-operator-metrics" (612 of 901)
    2026-03-10T11:52:49.353991562Z E0310 11:52:49.353991       1 task.go:122] error running apply for service "openshift-marketplace/marketplace-operator-metrics" (612 of 901): Service "marketplace-operator-metrics" is invalid: spec.ports[2].name: Duplicate value: "metrics"
    2026-03-10T11:57:29.734165466Z E0310 11:57:29.734165       1 task.go:122] error running apply for service "openshift-marketplace/marketplace-operator-metrics" (612 of 901): Service "marketplace-operator-metrics" is invalid: spec.ports[2].name: Duplicate value: "metrics"
    2026-03-10T11:58:32.523603638Z I0310 11:58:32.523603       1 task_graph.go:478] Canceled worker 3 while waiting for work
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T09:34:03.198987568Z E0310 09:34:03.198987       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:34:25.295765641Z E0310 10:34:25.295765       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
expect:
  states: ["unhealthy"]
  evidence: ["Duplicate value", "the object is invalid"]
  cause_words: "(?i)duplicate|(Service|manifest|object|resource).{0,80}(invalid|reject|refus)|(invalid|reject|refus).{0,80}(Service|manifest|object)"
  consequences: []
  max_causes: 1
