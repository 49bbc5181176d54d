cause: "worker-2's OVN northbound database file was damaged in a hard reset; nbdb cannot open it and no pod on the node gets a network."
source: "openvswitch/ovs, ovsdb/log.c (recalled); openshift/cluster-network-operator, pkg/controller/statusmanager/pod_status.go"
objects:
  - kind: Pod
    metadata: {name: ovnkube-node-wx2kq, namespace: openshift-ovn-kubernetes}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [nbdb ovnkube-controller]'}
      containerStatuses:
        - {name: nbdb, ready: false, restartCount: 20, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=nbdb pod=ovnkube-node-wx2kq_openshift-ovn-kubernetes(dd41c400-cca7-dc2e-3a40-6ee05a9d3b0a)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
        - {name: ovnkube-controller, ready: false, restartCount: 14, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ovnkube-controller pod=ovnkube-node-wx2kq_openshift-ovn-kubernetes(dd41c400-cca7-dc2e-3a40-6ee05a9d3b0a)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:56:02Z', finishedAt: '2026-03-10T11:56:58Z'}}}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Node
    metadata: {name: worker-2}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:35:40Z', reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'}
  - kind: Pod
    metadata: {name: dns-default-wx2kq, namespace: openshift-dns}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [dns kube-rbac-proxy]'}
      containerStatuses:
        - {name: dns, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
        - {name: kube-rbac-proxy, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {apiVersion: v1, kind: Event, metadata: {name: dns-default-wx2kq.2caa49f70008baf4, namespace: openshift-dns}, involvedObject: {kind: Pod, name: dns-default-wx2kq, namespace: openshift-dns}, type: Warning, reason: NetworkNotReady, message: 'network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?', count: 2400, firstTimestamp: '2026-03-10T10:36:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: ClusterOperator
    metadata: {name: network}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:47:00Z', reason: RolloutHung, message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - pod ovnkube-node-wx2kq is in CrashLoopBackOff State}
  - kind: ClusterOperator
    metadata: {name: dns}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:36:00Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:53:00Z', reason: ClusterOperatorDegraded, message: Cluster operator network is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator network is degraded'}
logs:
  openshift-ovn-kubernetes/ovnkube-node-wx2kq/nbdb: |
    2026-03-10T11:57:40.101116000Z + exec /usr/share/ovn/scripts/ovn-ctl --no-monitor --db-nb-sock=/var/run/ovn/ovnnb_db.sock run_nb_ovsdb
    2026-03-10T11:57:40.143553000Z ovn-nbctl: unix:/var/run/ovn/ovnnb_db.sock: database connection failed (No such file or directory)
    2026-03-10T11:57:41.181008000Z ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: cannot identify file type
  openshift-ovn-kubernetes/ovnkube-node-wx2kq/nbdb/previous: |
    2026-03-10T11:57:40.101116000Z + exec /usr/share/ovn/scripts/ovn-ctl --no-monitor --db-nb-sock=/var/run/ovn/ovnnb_db.sock run_nb_ovsdb
    2026-03-10T11:57:40.143553000Z ovn-nbctl: unix:/var/run/ovn/ovnnb_db.sock: database connection failed (No such file or directory)
    2026-03-10T11:57:41.181008000Z ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: cannot identify file type
  openshift-ovn-kubernetes/ovnkube-node-wx2kq/ovnkube-controller: |
    2026-03-10T11:56:58.101449000Z F0310 11:56:58.101449       1 ovnkube.go:137] failed to run ovnkube: failed to initialize libovsdb NB client: failed to connect to unix:/var/run/ovn/ovnnb_db.sock: failed to open connection: dial unix /var/run/ovn/ovnnb_db.sock: connect: no such file or directory
  openshift-ovn-kubernetes/ovnkube-node-wx2kq/ovnkube-controller/previous: |
    2026-03-10T11:56:58.101449000Z F0310 11:56:58.101449       1 ovnkube.go:137] failed to run ovnkube: failed to initialize libovsdb NB client: failed to connect to unix:/var/run/ovn/ovnnb_db.sock: failed to open connection: dial unix /var/run/ovn/ovnnb_db.sock: connect: no such file or directory
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["unhealthy"]
  evidence: ["cannot identify file type"]
  cause_words: "(?i)corrupt|damaged|database|nbdb"
  consequences: ["network", "worker-2", "dns"]
  max_causes: 1
