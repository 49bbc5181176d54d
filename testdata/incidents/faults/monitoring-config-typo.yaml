cause: "cluster-monitoring-config has a misspelt key, which the operator's strict parser refuses."
source: "openshift/cluster-monitoring-operator, pkg/manifests/config.go"
objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}, data: {config.yaml: "prometheusK8s:\n  retention: 15d\n  volumeClaimTemplates:\n    spec:\n      storageClassName: fast\n"}}
  - kind: ClusterOperator
    metadata: {name: monitoring}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:24:00Z', reason: InvalidConfiguration, message: 'the Cluster Monitoring ConfigMap could not be parsed: failed to parse data at key "config.yaml": error unmarshaling: unknown field "prometheusK8s.volumeClaimTemplates"'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:24:00Z', reason: InvalidConfiguration, message: 'the Cluster Monitoring ConfigMap could not be parsed: failed to parse data at key "config.yaml": error unmarshaling: unknown field "prometheusK8s.volumeClaimTemplates"'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:29:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator monitoring is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator monitoring is not available'}
logs:
  openshift-monitoring/cluster-monitoring-operator-6c8d7b9f5-mx1kq/cluster-monitoring-operator: |
    2026-03-10T11:57:03.103948000Z E0310 11:57:03.103948       1 operator.go:684] Syncing "openshift-monitoring/cluster-monitoring-config" failed
    2026-03-10T11:57:03.140237000Z E0310 11:57:03.140237       1 operator.go:685] sync "openshift-monitoring/cluster-monitoring-config" failed: the Cluster Monitoring ConfigMap could not be parsed: failed to parse data at key "config.yaml": error unmarshaling: unknown field "prometheusK8s.volumeClaimTemplates"
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:58:40.101421000Z ts=2026-03-10T11:58:40.101421Z caller=scrape.go:1783 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 msg="Error on ingesting out-of-order samples" num_dropped=4
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["unknown field"]
  cause_words: "(?i)config|unknown field"
  max_causes: 1
