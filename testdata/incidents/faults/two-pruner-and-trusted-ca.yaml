cause: "Two faults: an image pruner job fails on a workload's invalid image reference (since midnight); the proxy's trustedCA names a ConfigMap that does not exist."
source: "openshift/cluster-network-operator, pkg/controller/proxyconfig/validation.go, controller.go; openshift/oc, pkg/cli/admin/prune/imageprune (recalled)"
objects:
  - {kind: Proxy, metadata: {name: cluster}, spec: {trustedCA: {name: corp-ca-bundle}}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: InvalidProxyConfig, message: 'The configuration is invalid for proxy ''cluster'' (failed to validate configmap reference for proxy trustedCA ''corp-ca-bundle'': failed to get trustedCA configmap for proxy cluster: ConfigMap "corp-ca-bundle" not found). Use ''oc edit proxy.config.openshift.io cluster'' to fix.'}]}}
  - {apiVersion: imageregistry.operator.openshift.io/v1, kind: ImagePruner, metadata: {name: cluster}, spec: {ignoreInvalidImageReferences: false, suspend: false}}
  - {apiVersion: batch/v1, kind: Job, metadata: {name: image-pruner-29551680, namespace: openshift-image-registry}, status: {failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-03-10T00:09:00Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: image-pruner-29551680-x4b7n, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T00:00:00Z', labels: {app: image-pruner-29551680}, ownerReferences: [{kind: Job, name: image-pruner-29551680, controller: true}]}, spec: {containers: [{name: image-pruner, image: registry.example.com/ocp/image-pruner}], nodeName: worker-0}, status: {phase: Failed, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T00:09:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-03-10T00:09:00Z', reason: ContainersNotReady}], containerStatuses: [{name: image-pruner, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-10T00:09:00Z'}}}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T00:10:00Z', reason: ImagePrunerJobFailed, message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T00:14:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators image-registry, network are degraded'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-image-registry/image-pruner-29551680-x4b7n/image-pruner: |
    2026-03-10T00:08:49.392373000Z Failed to build graph!
    2026-03-10T00:08:49.394696000Z The following objects have invalid references:
    2026-03-10T00:08:49.395254000Z   deployment/web namespace=shop: container web: invalid image reference "${IMAGE}:latest": invalid reference format
    2026-03-10T00:08:49.397590000Z Either fix the references or delete the objects to make the pruner proceed.
    2026-03-10T00:08:49.405746000Z error: failed to build graph - no changes made
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:19:33.494609000Z {"level":"warn","ts":"2026-03-10T11:19:33.494Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"216.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:37.575643000Z ts=2026-03-10T11:33:37.575Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
expect:
  states: ["unhealthy"]
  evidence: ["corp-ca-bundle", "invalid image reference", "invalid references"]
  cause_words: "(?i)trusted.?CA|config.?map|reference"
  max_causes: 2
  separate: "corp-ca-bundle"
