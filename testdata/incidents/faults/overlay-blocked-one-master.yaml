cause: "A firewall rule drops Geneve to and from master-2: its host network works, but no pod there can talk to a pod on another node."
source: "kubernetes/kube-aggregator, available_controller.go; openshift/cluster-kube-apiserver-operator, pkg/cmd/checkendpoints (recalled)"
objects:
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-2-to-openshift-apiserver-endpoint-master-0, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-2, targetEndpoint: '10.128.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: TCPConnectError, message: 'openshift-apiserver-endpoint-master-0: failed to establish a TCP connection to 10.128.0.15:8443: dial tcp 10.128.0.15:8443: i/o timeout'}
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-2-to-openshift-apiserver-endpoint-master-1, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-2, targetEndpoint: '10.129.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: TCPConnectError, message: 'openshift-apiserver-endpoint-master-1: failed to establish a TCP connection to 10.129.0.15:8443: dial tcp 10.129.0.15:8443: i/o timeout'}
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-2-to-openshift-apiserver-endpoint-master-2, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-2, targetEndpoint: '10.130.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z', reason: TCPConnectSuccess}
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-0-to-openshift-apiserver-endpoint-master-2, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-0, targetEndpoint: '10.130.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: TCPConnectError, message: 'openshift-apiserver-endpoint-master-2: failed to establish a TCP connection to 10.130.0.15:8443: dial tcp 10.130.0.15:8443: i/o timeout'}
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-1-to-openshift-apiserver-endpoint-master-2, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-1, targetEndpoint: '10.130.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: TCPConnectError, message: 'openshift-apiserver-endpoint-master-2: failed to establish a TCP connection to 10.130.0.15:8443: dial tcp 10.130.0.15:8443: i/o timeout'}
  - apiVersion: controlplane.operator.openshift.io/v1alpha1
    kind: PodNetworkConnectivityCheck
    metadata: {name: kube-apiserver-master-0-to-openshift-apiserver-endpoint-master-1, namespace: openshift-kube-apiserver}
    spec: {sourcePod: kube-apiserver-master-0, targetEndpoint: '10.129.0.15:8443'}
    status:
      conditions:
        - {type: Reachable, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z', reason: TCPConnectSuccess}
  - kind: ClusterOperator
    metadata: {name: openshift-apiserver}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:07:00Z', reason: APIServices_Error, message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: OAuthServerServiceEndpointsEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerServiceEndpointsEndpointAccessibleControllerAvailable: Get "https://10.128.0.17:6443/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, openshift-apiserver are not available'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}
logs:
  openshift-kube-apiserver/kube-apiserver-master-2/kube-apiserver: |
    2026-03-10T11:58:15.102668000Z E0310 11:58:15.102668       1 remote_available_controller.go:448] "Unhandled Error" err="v1.route.openshift.io failed with: failing or missing response from https://10.128.0.15:8443/apis/route.openshift.io/v1: Get \"https://10.128.0.15:8443/apis/route.openshift.io/v1\": dial tcp 10.128.0.15:8443: i/o timeout"
    2026-03-10T11:58:15.144073000Z E0310 11:58:15.144073       1 remote_available_controller.go:448] "Unhandled Error" err="v1.image.openshift.io failed with: failing or missing response from https://10.129.0.15:8443/apis/image.openshift.io/v1: Get \"https://10.129.0.15:8443/apis/image.openshift.io/v1\": dial tcp 10.129.0.15:8443: i/o timeout"
    2026-03-10T11:58:16.183312000Z E0310 11:58:16.183312       1 remote_available_controller.go:448] "Unhandled Error" err="v1.oauth.openshift.io failed with: failing or missing response from https://10.129.0.16:8443/apis/oauth.openshift.io/v1: Get \"https://10.129.0.16:8443/apis/oauth.openshift.io/v1\": dial tcp 10.129.0.16:8443: i/o timeout"
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:58:15.103603000Z E0310 11:58:15.103603       1 remote_available_controller.go:448] "Unhandled Error" err="v1.route.openshift.io failed with: failing or missing response from https://10.130.0.15:8443/apis/route.openshift.io/v1: Get \"https://10.130.0.15:8443/apis/route.openshift.io/v1\": dial tcp 10.130.0.15:8443: i/o timeout"
    2026-03-10T11:58:16.141655000Z E0310 11:58:16.141655       1 remote_available_controller.go:448] "Unhandled Error" err="v1.user.openshift.io failed with: failing or missing response from https://10.130.0.16:8443/apis/user.openshift.io/v1: Get \"https://10.130.0.16:8443/apis/user.openshift.io/v1\": dial tcp 10.130.0.16:8443: i/o timeout"
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:58:15.100313000Z E0310 11:58:15.100313       1 remote_available_controller.go:448] "Unhandled Error" err="v1.route.openshift.io failed with: failing or missing response from https://10.130.0.15:8443/apis/route.openshift.io/v1: Get \"https://10.130.0.15:8443/apis/route.openshift.io/v1\": dial tcp 10.130.0.15:8443: i/o timeout"
    2026-03-10T11:58:16.141172000Z E0310 11:58:16.141172       1 remote_available_controller.go:448] "Unhandled Error" err="v1.user.openshift.io failed with: failing or missing response from https://10.130.0.16:8443/apis/user.openshift.io/v1: Get \"https://10.130.0.16:8443/apis/user.openshift.io/v1\": dial tcp 10.130.0.16:8443: i/o timeout"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
expect:
  states: ["unhealthy"]
  evidence: ["i/o timeout", "failed to establish a TCP connection"]
  cause_words: "(?i)overlay|geneve|pod network|pod-to-pod|master-2|between nodes"
  consequences: ["authentication", "openshift-apiserver"]
  max_causes: 1
misses: [evidence]
