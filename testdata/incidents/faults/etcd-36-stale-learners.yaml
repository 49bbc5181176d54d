cause: "etcd 3.5 left promoted members marked as learners in its v3 store; the first member to start as 3.6 reads that, counts too many learners and exits."
source: "release notes, OCPBUGS-63473; etcd-io/etcd, server/etcdserver/api/membership/errors.go and bootstrap.go"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.21, desiredUpdate: {version: 4.21.0, image: 'registry.example.com/ocp/release@sha256:024077dead04957ea742a85be0e2f2c1b1d78cc599f30ecd8701ab0e0ef025f9'}}, status: {desired: {version: 4.21.0, image: 'registry.example.com/ocp/release@sha256:024077dead04957ea742a85be0e2f2c1b1d78cc599f30ecd8701ab0e0ef025f9'}, history: [{state: Partial, version: 4.21.0, image: 'registry.example.com/ocp/release@sha256:024077dead04957ea742a85be0e2f2c1b1d78cc599f30ecd8701ab0e0ef025f9', startedTime: '2026-03-10T10:02:12Z', verified: true}, {state: Completed, version: 4.20.1, image: 'registry.example.com/ocp/release@sha256:8edbb8293a0163a88e623a043242b85992a54063fa1f6668d104d848a0e953f8', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.20.1}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T10:02:12Z', reason: PayloadLoaded, message: 'Payload loaded version="4.21.0" image="registry.example.com/ocp/release@sha256:024077dead04957ea742a85be0e2f2c1b1d78cc599f30ecd8701ab0e0ef025f9" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:57:39Z', reason: ClusterOperatorDegraded, message: Cluster operator etcd is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:02:12Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.21.0: wait has exceeded 40 minutes for these operators: etcd'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.21.0}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.20.1}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:16:41Z', reason: 'EtcdMembers_UnhealthyMembers::StaticPods_Error', message: "EtcdMembersDegraded: 2 of 3 members are available, master-0 is unhealthy\nStaticPodsDegraded: pod/etcd-master-0 container \"etcd\" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd pod=etcd-master-0_openshift-etcd"}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:09:11Z', reason: NodeInstaller, message: 'NodeInstallerProgressing: 3 nodes are at revision 14; 0 nodes have achieved new revision 16'}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.21.0}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.20.1}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Pod, metadata: {name: etcd-master-0, namespace: openshift-etcd}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:13:43Z', reason: ContainersNotReady, message: 'containers with unready status: [etcd]'}], containerStatuses: [{name: etcd, ready: false, restartCount: 25, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=etcd pod=etcd-master-0_openshift-etcd(c2e50a88-f66f-4fc6-8d66-857d1d10422f)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: etcd-master-0.189b02d6bab5bdaf, namespace: openshift-etcd}, involvedObject: {kind: Pod, name: etcd-master-0, namespace: openshift-etcd}, type: Warning, reason: BackOff, message: Back-off restarting failed container etcd in pod etcd-master-0_openshift-etcd(c2e50a88-f66f-4fc6-8d66-857d1d10422f), firstTimestamp: '2026-03-10T10:13:43Z', lastTimestamp: '2026-03-10T11:58:38Z', count: 424, source: {component: kubelet}}
logs:
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:57:04.459705622Z {"level":"info","ts":"2026-03-10T11:57:04.459Z","caller":"embed/etcd.go:323","msg":"starting an etcd server","etcd-version":"3.6.5","name":"master-0","max-learners":1}
    2026-03-10T11:57:08.374704197Z {"level":"info","ts":"2026-03-10T11:57:08.374Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.10:2380"],"recovered-remote-peer-is-learner":false}
    2026-03-10T11:57:08.375093706Z {"level":"info","ts":"2026-03-10T11:57:08.375Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.11:2380"],"recovered-remote-peer-is-learner":true}
    2026-03-10T11:57:08.375856501Z {"level":"info","ts":"2026-03-10T11:57:08.375Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.12:2380"],"recovered-remote-peer-is-learner":true}
    2026-03-10T11:57:09.652330726Z {"level":"error","ts":"2026-03-10T11:57:09.652Z","caller":"etcdserver/server.go:309","msg":"bootstrap failed","error":"membership: too many learner members in cluster"}
    2026-03-10T11:57:09.652864173Z {"level":"fatal","ts":"2026-03-10T11:57:09.652Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"membership: too many learner members in cluster"}
  openshift-etcd/etcd-master-0/etcd/previous: |
    2026-03-10T11:57:04.459705622Z {"level":"info","ts":"2026-03-10T11:57:04.459Z","caller":"embed/etcd.go:323","msg":"starting an etcd server","etcd-version":"3.6.5","name":"master-0","max-learners":1}
    2026-03-10T11:57:08.374704197Z {"level":"info","ts":"2026-03-10T11:57:08.374Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.10:2380"],"recovered-remote-peer-is-learner":false}
    2026-03-10T11:57:08.375093706Z {"level":"info","ts":"2026-03-10T11:57:08.375Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.11:2380"],"recovered-remote-peer-is-learner":true}
    2026-03-10T11:57:08.375856501Z {"level":"info","ts":"2026-03-10T11:57:08.375Z","caller":"membership/cluster.go:297","msg":"recovered/added member from store","recovered-remote-peer-urls":["https://192.0.2.12:2380"],"recovered-remote-peer-is-learner":true}
    2026-03-10T11:57:09.652330726Z {"level":"error","ts":"2026-03-10T11:57:09.652Z","caller":"etcdserver/server.go:309","msg":"bootstrap failed","error":"membership: too many learner members in cluster"}
    2026-03-10T11:57:09.652864173Z {"level":"fatal","ts":"2026-03-10T11:57:09.652Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"membership: too many learner members in cluster"}
  openshift-kube-apiserver/kube-apiserver-master-2/kube-apiserver: |
    2026-03-10T11:58:38.728603637Z W0310 11:58:38.728603       1 logging.go:55] [core] [Channel #88 SubChannel #90]grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.10:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.10:2379: connect: connection refused"
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T10:51:30.609570026Z E0310 10:51:30.609570       1 handlers.go:164] failed to send GET request for "netobserv-plugin" plugin: context canceled
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:36:50.198352821Z {"level":"warn","ts":"2026-03-10T11:36:50.198Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:41:03.188233023Z E0310 10:41:03.188233       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
expect:
  states: ["unhealthy"]
  evidence: ["too many learner members"]
  cause_words: "(?i)learner|membership"
  consequences: ["etcd"]
  max_causes: 1
