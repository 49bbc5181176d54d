cause: "Two faults: the console's custom logo ConfigMap lacks the named key; a host exporter holds port 9100 on worker-2, so node-exporter's proxy cannot bind."
source: "openshift/console-operator, pkg/console/operator/sync_v400.go; brancz/kube-rbac-proxy (recalled)"
objects:
  - {apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: cluster}, spec: {customization: {customLogoFile: {name: brand, key: logo.png}}}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: brand, namespace: openshift-config}, data: {logo.svg: <svg/>}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:34:00Z', reason: CustomLogoSync_NoImageProvided, message: 'CustomLogoSyncDegraded: custom logo file exists but no image provided'}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-exporter-k8w5z, namespace: openshift-monitoring, creationTimestamp: '2026-03-10T10:50:00Z', labels: {app: node-exporter}, ownerReferences: [{kind: DaemonSet, name: node-exporter, controller: true}]}, spec: {containers: [{name: kube-rbac-proxy, image: registry.example.com/ocp/kube-rbac-proxy}], nodeName: worker-2, hostNetwork: true}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:50:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-03-10T10:50:00Z', reason: ContainersNotReady}], containerStatuses: [{name: kube-rbac-proxy, ready: false, restartCount: 17, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-rbac-proxy pod=node-exporter-k8w5z_openshift-monitoring(a5cd016d-69c9-4183-8c8d-46cc30b4ad74)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:00Z', finishedAt: '2026-03-10T11:57:55Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: node-exporter-k8w5z.189b68ea6af6fe3c, namespace: openshift-monitoring}, involvedObject: {kind: Pod, name: node-exporter-k8w5z, namespace: openshift-monitoring}, type: Warning, reason: BackOff, message: Back-off restarting failed container kube-rbac-proxy in pod node-exporter-k8w5z_openshift-monitoring(a5cd016d-69c9-4183-8c8d-46cc30b4ad74), firstTimestamp: '2026-03-10T10:50:00Z', lastTimestamp: '2026-03-10T11:58:00Z', count: 306, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: node-exporter, namespace: openshift-monitoring}, spec: {selector: {matchLabels: {app: node-exporter}}}, status: {desiredNumberScheduled: 6, updatedNumberScheduled: 6, numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:06:00Z', reason: UpdatingNodeExporterFailed, message: 'UpdatingNodeExporter: reconciling node-exporter DaemonSet failed: updating DaemonSet object failed: waiting for DaemonSetRollout of openshift-monitoring/node-exporter: context deadline exceeded: expected 0 unavailable pods but got 1'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T08:38:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators console, monitoring are degraded'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-console-operator/console-operator-6c8d7b9f5-mx2kq/console-operator: |
    2026-03-10T08:32:40.446762000Z E0310 08:32:40.446762       1 base_controller.go:268] ConsoleOperator reconciliation failed: custom logo file exists but no image provided
    2026-03-10T11:57:34.787493000Z E0310 11:57:34.787493       1 base_controller.go:268] ConsoleOperator reconciliation failed: custom logo file exists but no image provided
  openshift-monitoring/node-exporter-k8w5z/kube-rbac-proxy/previous: |
    2026-03-10T11:57:16.505229000Z I0310 11:57:16.505229       1 kube-rbac-proxy.go:397] Starting TCP socket on [192.0.2.22]:9100
    2026-03-10T11:57:16.509536000Z E0310 11:57:16.509536       1 run.go:74] "command failed" err="failed to listen on secure address: listen tcp 192.0.2.22:9100: bind: address already in use"
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:13:49.607644000Z {"level":"warn","ts":"2026-03-10T11:13:49.607Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"275.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:44.590843000Z ts=2026-03-10T11:33:44.590Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
expect:
  states: ["unhealthy"]
  evidence: ["custom logo file exists", "address already in use"]
  cause_words: "(?i)logo|\\bport\\b|address.{0,20}in use"
  consequences: ["monitoring"]
  max_causes: 2
  separate: "custom logo"
