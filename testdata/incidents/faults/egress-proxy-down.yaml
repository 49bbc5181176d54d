cause: "The cluster-wide proxy's host refuses connections, so everything that leaves through it fails, route health checks included."
source: "golang/go, net/http/transport.go (recalled); openshift/cluster-version-operator, pkg/cincinnati"
objects:
  - {kind: Proxy, metadata: {name: cluster}, spec: {httpProxy: 'http://proxy.example.com:3128', httpsProxy: 'http://proxy.example.com:3128'}, status: {httpProxy: 'http://proxy.example.com:3128', httpsProxy: 'http://proxy.example.com:3128', noProxy: '.cluster.local,.svc,10.128.0.0/14,127.0.0.1,172.30.0.0/16,192.0.2.0/24,api-int.ocp.example.com,localhost'}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:10:00Z', reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.ocp.example.com/healthz": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:13:00Z', reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.ocp.example.com/healthz": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:10:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:13:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused'}
  - kind: ClusterOperator
    metadata: {name: ingress}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:13:00Z', reason: IngressDegraded, message: "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP request to \"canary-openshift-ingress-canary.apps.ocp.example.com\": Get \"https://canary-openshift-ingress-canary.apps.ocp.example.com\": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused (x41 over 40m0s))"}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:13:00Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console are not available'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}
  - kind: ClusterOperator
    metadata: {name: insights}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:44:00Z', reason: UploadFailed, message: 'Unable to report: unable to build request to connect to Insights server: Post "https://insights.example.com/api/ingress/v1/upload": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: redhat-operators-k8w2n, namespace: openshift-marketplace, creationTimestamp: '2026-03-10T11:19:00Z', labels: {app: redhat-operators}, ownerReferences: [{kind: CatalogSource, name: redhat-operators, controller: true}]}
    spec: {nodeName: master-1, containers: [{name: registry-server, image: 'registry.example.com/redhat/redhat-operator-index:v4.18'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:19:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry-server]'}
      containerStatuses:
        - {name: registry-server, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/redhat/redhat-operator-index:v4.18"'}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: redhat-operators-k8w2n.78409d060398c4f6, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: redhat-operators-k8w2n, namespace: openshift-marketplace}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/redhat/redhat-operator-index:v4.18": initializing source docker://registry.example.com/redhat/redhat-operator-index:v4.18: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 198.51.100.8:3128: connect: connection refused', count: 9, firstTimestamp: '2026-03-10T11:19:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
logs:
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
expect:
  states: ["unhealthy"]
  evidence: ["proxyconnect"]
  cause_words: "(?i)proxy"
  consequences: ["authentication", "console", "ingress", "insights"]
  max_causes: 1
