cause: "A switch reboot cut master-2 off for six minutes in the night; everything recovered nine hours ago and only old errors remain."
source: "etcd-io/etcd, rafthttp; kubernetes/client-go, tools/leaderelection (recalled)"
objects:
  - {kind: Node, metadata: {name: master-2}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T02:47:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T02:49:00Z', reason: AsExpected}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'False', lastTransitionTime: '2026-03-10T02:52:00Z'}]}}
  - {kind: Pod, metadata: {name: kube-controller-manager-master-2, namespace: openshift-kube-controller-manager}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T02:48:00Z'}], containerStatuses: [{name: kube-controller-manager, ready: true, restartCount: 2, state: {running: {startedAt: '2026-03-10T02:47:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-10T02:45:00Z'}}}]}}
  - {kind: Pod, metadata: {name: console-operator-6c8d7b9f5-mx2kq, namespace: openshift-console-operator}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T02:48:00Z'}], containerStatuses: [{name: console-operator, ready: true, restartCount: 2, state: {running: {startedAt: '2026-03-10T02:47:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-10T02:45:00Z'}}}]}}
  - {kind: Pod, metadata: {name: ingress-operator-6c8d7b9f5-mx2kq, namespace: openshift-ingress-operator}, status: {containerStatuses: [{name: ingress-operator, ready: true, restartCount: 3, state: {running: {startedAt: '2026-02-03T09:29:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-02-03T09:28:40Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-kube-controller-manager/kube-controller-manager-master-2/kube-controller-manager/previous: |
    2026-03-10T02:44:03.558774000Z E0310 02:44:03.558774       1 leaderelection.go:436] error retrieving resource lock: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/leases": dial tcp 192.0.2.5:6443: connect: no route to host
    2026-03-10T02:44:03.560190000Z F0310 02:44:03.560190       1 leaderelection.go:138] leaderelection lost
  openshift-console-operator/console-operator-6c8d7b9f5-mx2kq/console-operator/previous: |
    2026-03-10T02:44:42.630414000Z E0310 02:44:42.630414       1 leaderelection.go:436] error retrieving resource lock: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/leases": dial tcp 192.0.2.5:6443: connect: no route to host
    2026-03-10T02:44:42.632746000Z F0310 02:44:42.632746       1 leaderelection.go:138] leaderelection lost
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T02:41:22.286516000Z {"level":"warn","ts":"2026-03-10T02:41:22.286Z","caller":"etcdserver/cluster_util.go:294","msg":"failed to reach the peer URL","address":"https://192.0.2.12:2380/version","error":"dial tcp 192.0.2.12:2380: i/o timeout"}
    2026-03-10T02:43:20.697494000Z {"level":"warn","ts":"2026-03-10T02:43:20.697Z","caller":"etcdserver/cluster_util.go:294","msg":"failed to reach the peer URL","address":"https://192.0.2.12:2380/version","error":"dial tcp 192.0.2.12:2380: i/o timeout"}
    2026-03-10T02:46:01.195179000Z {"level":"warn","ts":"2026-03-10T02:46:01.195Z","caller":"etcdserver/cluster_util.go:294","msg":"failed to reach the peer URL","address":"https://192.0.2.12:2380/version","error":"dial tcp 192.0.2.12:2380: i/o timeout"}
    2026-03-10T02:47:07.586607000Z {"level":"info","ts":"2026-03-10T02:47:07.586Z","caller":"rafthttp/peer_status.go:53","msg":"peer became active","peer-id":"a41d77e09c3b5f12"}
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:17.411798000Z ts=2026-03-10T11:33:17.411Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
files:
  host_service_logs/masters/kubelet_service.log: |
    Mar 10 02:41:29.308857 master-2 kubenswrapper[1661]: E0310 02:41:29.308857    1661 controller.go:195] "Failed to update lease" err="Put \"https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/master-2?timeout=10s\": dial tcp 192.0.2.5:6443: connect: no route to host"
    Mar 10 02:45:29.570213 master-2 kubenswrapper[7986]: E0310 02:45:29.570213    7986 controller.go:195] "Failed to update lease" err="Put \"https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/master-2?timeout=10s\": dial tcp 192.0.2.5:6443: connect: no route to host"
    Mar 10 02:47:12.542637 master-2 kubenswrapper[1857]: I0310 02:47:12.542637    1857 kubelet_node_status.go:724] "Recording event message for node" node="master-2" event="NodeReady"
expect:
  states: ["healthy"]
  quiet: true
