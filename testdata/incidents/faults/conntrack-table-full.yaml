cause: "The connection-tracking tables of both router nodes are full, so the kernel drops new connections to routes and to pods there."
source: "Linux, net/netfilter/nf_conntrack_core.c (recalled)"
objects:
  - {apiVersion: v1, kind: Event, metadata: {name: router-default-6c8d7b9f5-wx0kq.189b1303de170e98, namespace: openshift-ingress}, involvedObject: {kind: Pod, name: router-default-6c8d7b9f5-wx0kq, namespace: openshift-ingress}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "http://localhost:1936/healthz/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T11:05:32Z', lastTimestamp: '2026-03-10T11:58:38Z', count: 61, source: {component: kubelet}}
  - {apiVersion: v1, kind: Event, metadata: {name: router-default-6c8d7b9f5-wx1kq.189bae789cdd020c, namespace: openshift-ingress}, involvedObject: {kind: Pod, name: router-default-6c8d7b9f5-wx1kq, namespace: openshift-ingress}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "http://localhost:1936/healthz/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T11:05:32Z', lastTimestamp: '2026-03-10T11:58:38Z', count: 61, source: {component: kubelet}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:09:07Z', reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.ocp.example.com/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:10:07Z', reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:13:58Z', reason: IngressDegraded, message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:15:33Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console are not available'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}]}}
logs:
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T11:06:51.834571869Z [ERROR] plugin/errors: 2 sso.example.com. A: read udp 10.128.2.13:50612->192.0.2.2:53: i/o timeout
    2026-03-10T11:44:26.571612737Z [ERROR] plugin/errors: 2 sso.example.com. A: read udp 10.128.2.13:54412->192.0.2.2:53: i/o timeout
    2026-03-10T11:57:40.360873566Z [ERROR] plugin/errors: 2 sso.example.com. A: read udp 10.128.2.13:55712->192.0.2.2:53: i/o timeout
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T10:07:03.893652287Z {"level":"warn","ts":"2026-03-10T10:07:03.893Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T10:24:24.077636609Z E0310 10:24:24.077636       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T09:21:50.545566654Z W0310 09:21:50.545566       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
files:
  nodes/worker-0/dmesg: |
    [Tue Feb  3 09:28:41 2026] device-mapper: core: CONFIG_IMA_DISABLE_HTABLE is disabled. Duplicate IMA measurements will not be recorded in the IMA log.
    [Tue Mar 10 11:04:17 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:04:17 2026] net_ratelimit: 18422 callbacks suppressed
    [Tue Mar 10 11:31:17 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:31:17 2026] net_ratelimit: 18422 callbacks suppressed
    [Tue Mar 10 11:58:17 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:58:17 2026] net_ratelimit: 18422 callbacks suppressed
  nodes/worker-1/dmesg: |
    [Tue Feb  3 09:28:41 2026] device-mapper: core: CONFIG_IMA_DISABLE_HTABLE is disabled. Duplicate IMA measurements will not be recorded in the IMA log.
    [Tue Mar 10 11:04:26 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:04:26 2026] net_ratelimit: 18422 callbacks suppressed
    [Tue Mar 10 11:31:26 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:31:26 2026] net_ratelimit: 18422 callbacks suppressed
    [Tue Mar 10 11:58:26 2026] nf_conntrack: nf_conntrack: table full, dropping packet
    [Tue Mar 10 11:58:26 2026] net_ratelimit: 18422 callbacks suppressed
expect:
  states: ["unhealthy"]
  evidence: ["table full, dropping packet"]
  cause_words: "(?i)conntrack|connection.?track"
  consequences: ["ingress", "authentication", "console"]
  max_causes: 1
