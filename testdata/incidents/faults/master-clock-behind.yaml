cause: "master-1's clock is eleven minutes slow after a host move, so its API server refuses fresh tokens and its peers see drift."
source: "etcd-io/etcd, server/etcdserver/api/rafthttp/probing_status.go; kubernetes/kubernetes, pkg/serviceaccount/claims.go (recalled)"
objects:
  - kind: ClusterOperator
    metadata: {name: monitoring}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:36:00Z', reason: UpdatingPrometheusOperatorFailed, message: 'UpdatingPrometheusOperator: reconciling Prometheus Operator Deployment failed: retrieving Deployment object failed: Unauthorized'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:41:00Z', reason: ConfigMapSync_FailedApply, message: 'ConfigMapSyncDegraded: Unauthorized'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:47:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators console, monitoring are degraded'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}
logs:
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:12:30.102326000Z {"level":"warn","ts":"2026-03-10T11:12:30.102326Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
    2026-03-10T11:58:30.142547000Z {"level":"warn","ts":"2026-03-10T11:58:30.142547Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
    2026-03-10T11:59:00.182263000Z {"level":"warn","ts":"2026-03-10T11:59:00.182263Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
  openshift-etcd/etcd-master-2/etcd: |
    2026-03-10T11:12:30.102622000Z {"level":"warn","ts":"2026-03-10T11:12:30.102622Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
    2026-03-10T11:58:30.140510000Z {"level":"warn","ts":"2026-03-10T11:58:30.140510Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
    2026-03-10T11:59:00.181013000Z {"level":"warn","ts":"2026-03-10T11:59:00.181013Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"4b7e21c9d05af836","clock-drift":"11m4.218s","rtt":"1.2ms"}
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:05:10.101775000Z E0310 11:05:10.101775       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
    2026-03-10T11:47:31.142569000Z E0310 11:47:31.142569       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
    2026-03-10T11:48:40.181077000Z E0310 11:48:40.181077       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["unhealthy"]
  evidence: ["clock drift", "not valid yet"]
  cause_words: "(?i)clock|ntp|time sync|chrony"
  consequences: ["console", "monitoring"]
  max_causes: 1
