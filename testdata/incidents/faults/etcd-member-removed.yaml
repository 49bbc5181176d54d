cause: "Someone ran etcdctl member remove on master-1's member and left its data directory, so that etcd exits at every start."
source: "etcd-io/etcd, server/etcdserver/server.go, api/rafthttp/util.go"
objects:
  - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:34:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-03-10T10:34:00Z', reason: ContainersNotReady}], containerStatuses: [{name: etcd, ready: false, restartCount: 19, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=etcd pod=etcd-master-1_openshift-etcd(f63f0f44-6c35-4d00-806c-b4a4b9e418f7)}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-10T11:57:00Z', finishedAt: '2026-03-10T11:57:55Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: etcd-master-1.189bc5f3ba729c28, namespace: openshift-etcd}, involvedObject: {kind: Pod, name: etcd-master-1, namespace: openshift-etcd}, type: Warning, reason: BackOff, message: Back-off restarting failed container etcd in pod etcd-master-1_openshift-etcd(f63f0f44-6c35-4d00-806c-b4a4b9e418f7), firstTimestamp: '2026-03-10T10:34:00Z', lastTimestamp: '2026-03-10T11:58:00Z', count: 342, source: {component: kubelet}}
  - {"kind": "ClusterOperator", "metadata": {"name": "etcd"}, "status": {"conditions": [{"type": "Degraded", "status": "True", "lastTransitionTime": "2026-03-10T10:37:00Z", "reason": "EtcdEndpoints_ErrorUpdatingEtcdEndpoints::StaticPods_Error", "message": "EtcdEndpointsDegraded: EtcdEndpointsController can't evaluate whether quorum is safe: CheckSafeToScaleCluster found 2 healthy member(s) out of the 3 required by the HAScalingStrategy\nStaticPodsDegraded: pod/etcd-master-1 container \"etcd\" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd pod=etcd-master-1_openshift-etcd(f63f0f44-6c35-4d00-806c-b4a4b9e418f7)"}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:41:00Z', reason: ClusterOperatorDegraded, message: Cluster operator etcd is degraded}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator etcd is degraded'}]}}
logs:
  openshift-etcd/etcd-master-1/etcd/previous: |
    2026-03-10T11:57:38.113677000Z {"level":"info","ts":"2026-03-10T11:57:38.113Z","caller":"etcdserver/raft.go:530","msg":"restarting local member","cluster-id":"3b9e61d0c47f2a85","local-member-id":"7c1f0b52d93ae648","commit-index":91822740}
    2026-03-10T11:57:38.113826000Z {"level":"warn","ts":"2026-03-10T11:57:38.113Z","caller":"etcdserver/server.go:1154","msg":"server error","error":"the member has been permanently removed from the cluster"}
    2026-03-10T11:57:38.121750000Z {"level":"warn","ts":"2026-03-10T11:57:38.121Z","caller":"etcdserver/server.go:1155","msg":"data-dir used by this member must be removed"}
    2026-03-10T11:57:38.126832000Z {"level":"info","ts":"2026-03-10T11:57:38.126Z","caller":"rafthttp/peer.go:330","msg":"stopping remote peer","remote-peer-id":"a41d77e09c3b5f12"}
  openshift-etcd/etcd-master-2/etcd: |
    2026-03-10T10:33:32.203198000Z {"level":"info","ts":"2026-03-10T10:33:32.203Z","caller":"membership/cluster.go:472","msg":"removed member","cluster-id":"3b9e61d0c47f2a85","removed-remote-peer-id":"7c1f0b52d93ae648","removed-remote-peer-urls":["https://192.0.2.11:2380"]}
  openshift-kube-apiserver/kube-apiserver-master-2/kube-apiserver: |
    2026-03-10T10:35:34.224819000Z W0310 10:35:34.224819       1 logging.go:55] [core] [Channel #88 SubChannel #90]grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.11:2379", ServerName: "192.0.2.11:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.11:2379: connect: connection refused"
    2026-03-10T11:58:47.411931000Z W0310 11:58:47.411931       1 logging.go:55] [core] [Channel #88 SubChannel #90]grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.11:2379", ServerName: "192.0.2.11:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.11:2379: connect: connection refused"
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:21:02.542657000Z E0310 11:21:02.542657       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
  openshift-cluster-version/cluster-version-operator-6c8d7b9f5-mx0kq/cluster-version-operator: |
    2026-03-10T07:47:36.504800000Z E0310 07:47:36.504800       1 leaderelection.go:429] Failed to update lock optimistically: Operation cannot be fulfilled on leases.coordination.k8s.io "version": the object has been modified; please apply your changes to the latest version and try again, falling back to slow path
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:38:45.774318000Z {"level":"warn","ts":"2026-03-10T11:38:45.774Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"290.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
expect:
  states: ["unhealthy"]
  evidence: ["permanently removed from the cluster", "data-dir used by this member must be removed"]
  cause_words: "(?i)remov|no longer a member"
  consequences: ["etcd"]
  max_causes: 1
