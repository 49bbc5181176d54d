cause: "A Subscription was deleted and made again while its CSV stayed, so OLM cannot resolve anything in the namespace."
source: "operator-framework/operator-lifecycle-manager, pkg/controller/registry/resolver"
objects:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: cluster-logging, namespace: openshift-logging, creationTimestamp: '2026-03-10T08:40:00Z'}
    spec: {name: cluster-logging, channel: stable-6.1, source: redhat-operators, sourceNamespace: openshift-marketplace}
    status:
      conditions:
        - {type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: '2026-03-10T08:40:00Z', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy}
        - {type: ResolutionFailed, status: 'True', lastTransitionTime: '2026-03-10T08:40:00Z', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: @existing/openshift-logging//cluster-logging.v6.1.3 and redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5 originate from package cluster-logging, subscription cluster-logging requires redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5, subscription cluster-logging exists, clusterserviceversion cluster-logging.v6.1.3 exists and is not referenced by a subscription'}
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: cluster-logging.v6.1.3, namespace: openshift-logging}, spec: {version: 6.1.3}, status: {phase: Succeeded, reason: InstallSucceeded}}
logs:
  openshift-operator-lifecycle-manager/catalog-operator-6c8d7b9f5-mx2kq/catalog-operator: |
    2026-03-10T11:42:10.103266000Z I0310 11:42:10.103266       1 event.go:377] Event(v1.ObjectReference{Kind:"Namespace", Name:"openshift-logging", APIVersion:"v1"}): type: 'Warning' reason: 'ResolutionFailed' constraints not satisfiable: @existing/openshift-logging//cluster-logging.v6.1.3 and redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5 originate from package cluster-logging, subscription cluster-logging requires redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5, subscription cluster-logging exists, clusterserviceversion cluster-logging.v6.1.3 exists and is not referenced by a subscription
    2026-03-10T11:57:55.141648000Z I0310 11:57:55.141648       1 event.go:377] Event(v1.ObjectReference{Kind:"Namespace", Name:"openshift-logging", APIVersion:"v1"}): type: 'Warning' reason: 'ResolutionFailed' constraints not satisfiable: @existing/openshift-logging//cluster-logging.v6.1.3 and redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5 originate from package cluster-logging, subscription cluster-logging requires redhat-operators/openshift-marketplace/stable-6.1/cluster-logging.v6.1.5, subscription cluster-logging exists, clusterserviceversion cluster-logging.v6.1.3 exists and is not referenced by a subscription
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy", "healthy"]
  evidence: ["not referenced by a subscription", "constraints not satisfiable"]
  cause_words: "(?i)subscription|orphan|resol"
  max_causes: 1
