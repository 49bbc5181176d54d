cause: "The cluster DNS forwards to a resolver that was switched off, so pods resolve no name outside the cluster."
source: "coredns/coredns, plugin/errors (recalled)"
objects:
  - {apiVersion: operator.openshift.io/v1, kind: DNS, metadata: {name: default}, spec: {upstreamResolvers: {policy: Sequential, upstreams: [{type: Network, address: 198.51.100.53, port: 53}]}}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:20:00Z', reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.ocp.example.com/healthz": dial tcp: lookup oauth-openshift.apps.ocp.example.com on 172.30.0.10:53: server misbehaving'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:25:00Z', reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.ocp.example.com/healthz": dial tcp: lookup oauth-openshift.apps.ocp.example.com on 172.30.0.10:53: server misbehaving'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:20:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": dial tcp: lookup console-openshift-console.apps.ocp.example.com on 172.30.0.10:53: server misbehaving'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:25:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": dial tcp: lookup console-openshift-console.apps.ocp.example.com on 172.30.0.10:53: server misbehaving'}
  - kind: ClusterOperator
    metadata: {name: ingress}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:25:00Z', reason: IngressDegraded, message: "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP request: DNS error: Get \"https://canary-openshift-ingress-canary.apps.ocp.example.com\": dial tcp: lookup canary-openshift-ingress-canary.apps.ocp.example.com on 172.30.0.10:53: server misbehaving (x41 over 40m0s))"}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:25:00Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console are not available'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}
logs:
  openshift-dns/dns-default-mx0kq/dns: |
    2026-03-10T11:19:48.102473000Z [ERROR] plugin/errors: 2 oauth-openshift.apps.ocp.example.com. A: read udp 10.128.0.20:43703->198.51.100.53:53: i/o timeout
    2026-03-10T11:57:12.142372000Z [ERROR] plugin/errors: 2 console-openshift-console.apps.ocp.example.com. A: read udp 10.128.0.20:44673->198.51.100.53:53: i/o timeout
    2026-03-10T11:58:30.181499000Z [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.128.0.20:41666->198.51.100.53:53: i/o timeout
    2026-03-10T11:59:02.223464000Z [ERROR] plugin/errors: 2 canary-openshift-ingress-canary.apps.ocp.example.com. A: read udp 10.128.0.20:45255->198.51.100.53:53: i/o timeout
  openshift-dns/dns-default-mx2kq/dns: |
    2026-03-10T11:19:48.102076000Z [ERROR] plugin/errors: 2 oauth-openshift.apps.ocp.example.com. A: read udp 10.130.0.20:43703->198.51.100.53:53: i/o timeout
    2026-03-10T11:57:12.142936000Z [ERROR] plugin/errors: 2 console-openshift-console.apps.ocp.example.com. A: read udp 10.130.0.20:44673->198.51.100.53:53: i/o timeout
    2026-03-10T11:58:30.181939000Z [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.130.0.20:41666->198.51.100.53:53: i/o timeout
    2026-03-10T11:59:02.221380000Z [ERROR] plugin/errors: 2 canary-openshift-ingress-canary.apps.ocp.example.com. A: read udp 10.130.0.20:45255->198.51.100.53:53: i/o timeout
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T11:19:48.103763000Z [ERROR] plugin/errors: 2 oauth-openshift.apps.ocp.example.com. A: read udp 10.128.2.13:43703->198.51.100.53:53: i/o timeout
    2026-03-10T11:57:12.141759000Z [ERROR] plugin/errors: 2 console-openshift-console.apps.ocp.example.com. A: read udp 10.128.2.13:44673->198.51.100.53:53: i/o timeout
    2026-03-10T11:58:30.181054000Z [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.128.2.13:41666->198.51.100.53:53: i/o timeout
    2026-03-10T11:59:02.221674000Z [ERROR] plugin/errors: 2 canary-openshift-ingress-canary.apps.ocp.example.com. A: read udp 10.128.2.13:45255->198.51.100.53:53: i/o timeout
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
expect:
  states: ["unhealthy"]
  evidence: ["198.51.100.53:53"]
  cause_words: "(?i)upstream|forward|resolver|name ?server|DNS server"
  consequences: ["authentication", "console", "ingress"]
  max_causes: 1
