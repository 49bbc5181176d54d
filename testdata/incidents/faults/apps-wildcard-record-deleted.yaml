cause: "The *.apps record was dropped from the corporate DNS zone; the cluster's DNS pods are sound and pass on NXDOMAIN."
source: "openshift/cluster-ingress-operator, pkg/operator/controller/canary/http.go"
objects:
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:16:00Z', reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.ocp.example.com/healthz": dial tcp: lookup oauth-openshift.apps.ocp.example.com on 172.30.0.10:53: no such host'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.ocp.example.com/healthz": dial tcp: lookup oauth-openshift.apps.ocp.example.com on 172.30.0.10:53: no such host'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:16:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": dial tcp: lookup console-openshift-console.apps.ocp.example.com on 172.30.0.10:53: no such host'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": dial tcp: lookup console-openshift-console.apps.ocp.example.com on 172.30.0.10:53: no such host'}
  - kind: ClusterOperator
    metadata: {name: ingress}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: IngressDegraded, message: "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP request: DNS error: Get \"https://canary-openshift-ingress-canary.apps.ocp.example.com\": dial tcp: lookup canary-openshift-ingress-canary.apps.ocp.example.com on 172.30.0.10:53: no such host (x41 over 40m0s))"}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console are not available'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}
logs:
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T11:58:01.103090000Z 2026-03-10T11:58:01.103090Z	ERROR	operator.canary_controller	wait/backoff.go:226	error performing canary route check	{"error": "error sending canary HTTP request: DNS error: Get \"https://canary-openshift-ingress-canary.apps.ocp.example.com\": dial tcp: lookup canary-openshift-ingress-canary.apps.ocp.example.com on 172.30.0.10:53: no such host"}
  openshift-dns/dns-default-mx2kq/dns: |
    2026-03-10T08:15:27.100763000Z [ERROR] plugin/errors: 2 telemetry.example.com. AAAA: read udp 10.130.0.20:41733->192.0.2.53:53: i/o timeout
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy"]
  evidence: ["no such host"]
  cause_words: "(?i)dns|resolv|wildcard"
  consequences: ["authentication", "console", "ingress"]
  max_causes: 1
