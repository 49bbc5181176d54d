cause: "A GitOps job put a default-deny NetworkPolicy into openshift-console, so the routers cannot reach the healthy console pods."
source: "openshift/console-operator, pkg/console/controllers/healthcheck/controller.go (recalled)"
objects:
  - {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: default-deny-ingress, namespace: openshift-console, creationTimestamp: '2026-03-10T10:46:12Z', labels: {app.kubernetes.io/instance: baseline-security}}, spec: {podSelector: {}, policyTypes: [Ingress]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T10:47:00Z', reason: RouteHealth_StatusError, message: 'RouteHealthAvailable: route not yet available, https://console-openshift-console.apps.ocp.example.com returns ''503 Service Unavailable'''}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:49:00Z', reason: RouteHealth_StatusError, message: 'RouteHealthDegraded: route not yet available, https://console-openshift-console.apps.ocp.example.com returns ''503 Service Unavailable'''}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:51:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator console is not available}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator console is not available'}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-console-operator/console-operator-6c8d7b9f5-mx2kq/console-operator: |
    2026-03-10T10:47:02.629681000Z E0310 10:47:02.629681       1 base_controller.go:268] HealthCheckController reconciliation failed: route not yet available, https://console-openshift-console.apps.ocp.example.com returns '503 Service Unavailable'
    2026-03-10T11:20:25.556865000Z E0310 11:20:25.556865       1 base_controller.go:268] HealthCheckController reconciliation failed: route not yet available, https://console-openshift-console.apps.ocp.example.com returns '503 Service Unavailable'
    2026-03-10T11:58:09.353899000Z E0310 11:58:09.353899       1 base_controller.go:268] HealthCheckController reconciliation failed: route not yet available, https://console-openshift-console.apps.ocp.example.com returns '503 Service Unavailable'
  openshift-ovn-kubernetes/ovnkube-node-mx0kq/ovnkube-controller: |
    2026-03-10T10:46:12.252194000Z I0310 10:46:12.252194       1 base_network_controller_policy.go:1168] Adding network policy openshift-console/default-deny-ingress for network default
  openshift-console/console-6c8d7b9f5-mx0kq/console: |
    2026-02-03T09:30:29.171928000Z I0203 09:30:29.171928       1 main.go:718] Binding to [::]:8443...
    2026-02-03T09:30:29.173567000Z I0203 09:30:29.173567       1 main.go:720] using TLS
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:13:49.200115000Z {"level":"warn","ts":"2026-03-10T11:13:49.200Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"220.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:21:18.597276000Z E0310 11:21:18.597276       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
expect:
  states: ["unhealthy"]
  evidence: ["default-deny-ingress"]
  cause_words: "(?i)network.?polic"
  consequences: ["console"]
  max_causes: 1
misses: [evidence, cause_words]
