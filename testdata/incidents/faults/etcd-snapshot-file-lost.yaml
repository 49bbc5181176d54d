cause: "After a power cut master-2's etcd data directory lacks the snapshot database that its WAL needs, so that member panics at each start."
source: "etcd-io/etcd, server/etcdserver/bootstrap.go"
objects:
  - kind: Pod
    metadata: {name: etcd-master-2, namespace: openshift-etcd}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:41:00Z', reason: ContainersNotReady, message: 'containers with unready status: [etcd etcd-readyz]'}
      containerStatuses:
        - {name: etcd, ready: false, restartCount: 19, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=etcd pod=etcd-master-2_openshift-etcd(71f938d1-b565-1d19-1328-32dc8d5f5537)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
        - {name: etcd-readyz, ready: false, restartCount: 1, state: {running: {startedAt: '2026-03-10T10:41:00Z'}}}
  - {apiVersion: v1, kind: Event, metadata: {name: master-2.3734d4d6ad0bda8c, namespace: default}, involvedObject: {kind: Node, name: master-2}, type: Warning, reason: Rebooted, message: 'Node master-2 has been rebooted, boot id: 3e1c0b52-7a44-4d0e-9b1a-5f6c7d8e9a01', count: 1, firstTimestamp: '2026-03-10T10:40:30Z', lastTimestamp: '2026-03-10T10:40:30Z'}
  - kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:40:00Z', reason: 'EtcdMembers_UnhealthyMembers::StaticPods_Error', message: "EtcdMembersDegraded: 2 of 3 members are available, master-2 is unhealthy\nStaticPodsDegraded: pod/etcd-master-2 container \"etcd\" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd pod=etcd-master-2_openshift-etcd"}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:47:00Z', reason: ClusterOperatorDegraded, message: Cluster operator etcd is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator etcd is degraded'}
logs:
  openshift-etcd/etcd-master-2/etcd: |
    2026-03-10T11:57:39.103387000Z {"level":"info","ts":"2026-03-10T11:57:39.103387Z","caller":"etcdserver/server.go:511","msg":"recovered v2 store from snapshot","snapshot-index":88104412}
    2026-03-10T11:57:40.141209000Z {"level":"warn","ts":"2026-03-10T11:57:40.141209Z","caller":"snap/db.go:88","msg":"failed to find [SNAPSHOT-INDEX].snap.db","snapshot-file-path":"/var/lib/etcd/member/snap/0000000005405ddc.snap.db","error":"snap: snapshot file doesn't exist"}
    2026-03-10T11:57:40.180820000Z {"level":"panic","ts":"2026-03-10T11:57:40.180820Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}
    2026-03-10T11:57:40.222440000Z panic: failed to recover v3 backend from snapshot
    2026-03-10T11:57:40.222440000Z 
    2026-03-10T11:57:40.222440000Z goroutine 1 [running]:
    2026-03-10T11:57:40.222440000Z go.uber.org/zap/zapcore.(*CheckedEntry).Write(0xc000176180, {0xc0001a2000, 0x1, 0x1})
    2026-03-10T11:57:40.222440000Z go.etcd.io/etcd/server/v3/etcdserver.NewServer(...)
  openshift-etcd/etcd-master-2/etcd/previous: |
    2026-03-10T11:57:39.103387000Z {"level":"info","ts":"2026-03-10T11:57:39.103387Z","caller":"etcdserver/server.go:511","msg":"recovered v2 store from snapshot","snapshot-index":88104412}
    2026-03-10T11:57:40.141209000Z {"level":"warn","ts":"2026-03-10T11:57:40.141209Z","caller":"snap/db.go:88","msg":"failed to find [SNAPSHOT-INDEX].snap.db","snapshot-file-path":"/var/lib/etcd/member/snap/0000000005405ddc.snap.db","error":"snap: snapshot file doesn't exist"}
    2026-03-10T11:57:40.180820000Z {"level":"panic","ts":"2026-03-10T11:57:40.180820Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}
    2026-03-10T11:57:40.222440000Z panic: failed to recover v3 backend from snapshot
    2026-03-10T11:57:40.222440000Z 
    2026-03-10T11:57:40.222440000Z goroutine 1 [running]:
    2026-03-10T11:57:40.222440000Z go.uber.org/zap/zapcore.(*CheckedEntry).Write(0xc000176180, {0xc0001a2000, 0x1, 0x1})
    2026-03-10T11:57:40.222440000Z go.etcd.io/etcd/server/v3/etcdserver.NewServer(...)
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:59:01.103310000Z {"level":"warn","ts":"2026-03-10T11:59:01.103310Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","remote-peer-id":"9c1f3a7be2d04c55","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy"]
  evidence: ["failed to recover v3 backend from snapshot", "snapshot file doesn't exist"]
  cause_words: "(?i)corrupt|snapshot|damaged|data dir|database"
  consequences: ["etcd"]
  max_causes: 1
