cause: "The etcd database reached its 8 GiB quota; the NOSPACE alarm refuses every write, so leases are lost and no status is updated."
source: "etcd-io/etcd, server/etcdserver/server.go, api/v3rpc/rpctypes/error.go"
objects:
  - kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:02:00Z', reason: DefragController_Error, message: 'DefragControllerDegraded: degraded after 3 attempts at defragmenting all etcd members'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:08:00Z', reason: ClusterOperatorDegraded, message: Cluster operator etcd is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator etcd is degraded'}
logs:
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:14:02.102002000Z {"level":"warn","ts":"2026-03-10T11:14:02.102002Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"212.4ms","expected-duration":"200ms"}
    2026-03-10T11:21:40.140745000Z {"level":"warn","ts":"2026-03-10T11:21:40.140745Z","caller":"etcdserver/server.go:2267","msg":"message exceeded backend quota; raising alarm","quota-size-bytes":8589934592,"quota-size":"8.6 GB","error":"etcdserver: no space"}
    2026-03-10T11:21:40.180658000Z {"level":"warn","ts":"2026-03-10T11:21:40.180658Z","caller":"etcdserver/apply.go:743","msg":"alarm raised","alarm":"NOSPACE"}
    2026-03-10T11:58:10.221376000Z {"level":"warn","ts":"2026-03-10T11:58:10.221376Z","caller":"etcdserver/util.go:123","msg":"failed to apply request","took":"4.1\u00b5s","error":"etcdserver: no space"}
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:21:41.103920000Z E0310 11:21:41.103920       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:40:15.142316000Z E0310 11:40:15.142316       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:59:02.182336000Z E0310 11:59:02.182336       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:21:41.102172000Z E0310 11:21:41.102172       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:40:15.143750000Z E0310 11:40:15.143750       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:59:02.181417000Z E0310 11:59:02.181417       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
  openshift-kube-apiserver/kube-apiserver-master-2/kube-apiserver: |
    2026-03-10T11:21:41.102144000Z E0310 11:21:41.102144       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:40:15.141861000Z E0310 11:40:15.141861       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
    2026-03-10T11:59:02.181338000Z E0310 11:59:02.181338       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:\"etcdserver: mvcc: database space exceeded\"}: etcdserver: mvcc: database space exceeded"
  openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
    2026-03-10T11:58:33.103795000Z E0310 11:58:33.103795       1 leaderelection.go:472] Failed to update lock: etcdserver: mvcc: database space exceeded
  openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager/previous: |
    2026-03-10T11:21:50.102652000Z E0310 11:21:50.102652       1 leaderelection.go:472] Failed to update lock: etcdserver: mvcc: database space exceeded
    2026-03-10T11:21:55.142648000Z E0310 11:21:55.142648       1 controllermanager.go:340] "leaderelection lost"
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["database space exceeded", "NOSPACE", "exceeded backend quota"]
  cause_words: "(?i)quota|space|full"
  consequences: ["etcd"]
  max_causes: 1
