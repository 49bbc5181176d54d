cause: "The new kernel's ice driver keeps hanging a transmit queue and resetting master-1's NIC, so the node drops off the network every few minutes."
source: "Linux, net/sched/sch_generic.c and drivers/net/ethernet/intel/ice/ice_main.c (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.16, desiredUpdate: {version: 4.16.38, image: 'registry.example.com/ocp/release@sha256:f412827efe46723d8800fdc7f2ca472cfe0a4321856b8afaf4d8484b904649d5'}}, status: {desired: {version: 4.16.38, image: 'registry.example.com/ocp/release@sha256:f412827efe46723d8800fdc7f2ca472cfe0a4321856b8afaf4d8484b904649d5'}, history: [{state: Completed, version: 4.16.38, image: 'registry.example.com/ocp/release@sha256:f412827efe46723d8800fdc7f2ca472cfe0a4321856b8afaf4d8484b904649d5', startedTime: '2026-03-10T05:30:50Z', verified: true, completionTime: '2026-03-10T07:25:18Z'}, {state: Completed, version: 4.16.36, image: 'registry.example.com/ocp/release@sha256:4554fcc102f74d4d3663490105e82192f1bab50e4836b0310f766e4e956c6102', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.16.38}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T05:30:50Z', reason: PayloadLoaded, message: 'Payload loaded version="4.16.38" image="registry.example.com/ocp/release@sha256:f412827efe46723d8800fdc7f2ca472cfe0a4321856b8afaf4d8484b904649d5" architecture="amd64"'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T07:25:18Z', message: Cluster version is 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.16.38}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:53:10Z', reason: EtcdMembers_UnhealthyMembers, message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.16.38}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T11:53:40Z', reason: KubeletReady}]}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.29.5}}}
  - {apiVersion: v1, kind: Event, metadata: {name: master-1.189b37fd897f383c, namespace: default}, involvedObject: {kind: Node, name: master-1}, type: Normal, reason: NodeNotReady, message: 'Node master-1 status is now: NodeNotReady', firstTimestamp: '2026-03-10T07:49:13Z', lastTimestamp: '2026-03-10T11:52:30Z', count: 17, source: {component: node-controller}}
  - {kind: Pod, metadata: {name: etcd-operator-6c8d7b9f5-mx1kq, namespace: openshift-etcd-operator}, status: {containerStatuses: [{name: etcd-operator, ready: true, restartCount: 14, state: {running: {startedAt: '2026-03-10T11:53:45Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:35:59Z', finishedAt: '2026-03-10T11:53:15Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b00c2b99643d5, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T09:32:45Z', lastTimestamp: '2026-03-10T09:32:45Z', count: 1, source: {component: kubelet}}
logs:
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T07:48:17.869797685Z {"level":"warn","ts":"2026-03-10T07:48:17.869Z","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"7d3e19a4c5b2f860","error":"read tcp 192.0.2.10:41822->192.0.2.11:2380: i/o timeout"}
    2026-03-10T10:31:53.800772965Z {"level":"warn","ts":"2026-03-10T10:31:53.800Z","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"7d3e19a4c5b2f860","error":"read tcp 192.0.2.10:41822->192.0.2.11:2380: i/o timeout"}
    2026-03-10T11:51:50.782901992Z {"level":"warn","ts":"2026-03-10T11:51:50.782Z","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"7d3e19a4c5b2f860","error":"read tcp 192.0.2.10:41822->192.0.2.11:2380: i/o timeout"}
  openshift-etcd-operator/etcd-operator-6c8d7b9f5-mx1kq/etcd-operator/previous: |
    2026-03-10T11:53:15.303753771Z W0310 11:53:15.303753       1 leaderelection.go:85] leader election lost
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T11:08:55.885500408Z E0310 11:08:55.885500       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:23:27.697781927Z E0310 10:23:27.697781       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
files:
  nodes/master-1/dmesg: |
    [Tue Mar 10 07:48:11 2026] ice 0000:17:00.0 ens1f0: NETDEV WATCHDOG: CPU: 6: transmit queue 12 timed out 5312 ms
    [Tue Mar 10 07:48:11 2026] ice 0000:17:00.0 ens1f0: tx_timeout recovery level 1, txqueue 12
    [Tue Mar 10 07:48:11 2026] ice 0000:17:00.0 ens1f0: NIC Link is Down
    [Tue Mar 10 10:31:47 2026] ice 0000:17:00.0 ens1f0: NETDEV WATCHDOG: CPU: 6: transmit queue 12 timed out 5312 ms
    [Tue Mar 10 10:31:47 2026] ice 0000:17:00.0 ens1f0: tx_timeout recovery level 1, txqueue 12
    [Tue Mar 10 10:31:47 2026] ice 0000:17:00.0 ens1f0: NIC Link is Down
    [Tue Mar 10 11:51:44 2026] ice 0000:17:00.0 ens1f0: NETDEV WATCHDOG: CPU: 6: transmit queue 12 timed out 5312 ms
    [Tue Mar 10 11:51:44 2026] ice 0000:17:00.0 ens1f0: tx_timeout recovery level 1, txqueue 12
    [Tue Mar 10 11:51:44 2026] ice 0000:17:00.0 ens1f0: NIC Link is Down
    [Tue Mar 10 11:53:21 2026] ice 0000:17:00.0 ens1f0: NIC Link is up 25 Gbps Full Duplex
  host_service_logs/masters/kubelet_service.log: |
    Mar 10 11:52:05.608555 master-1 kubenswrapper[2890]: E0310 11:52:05.608555    2890 controller.go:195] "Failed to update lease" err="Put \"https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/master-1?timeout=10s\": net/http: request canceled (Client.Timeout exceeded while awaiting headers)"
expect:
  states: ["unhealthy"]
  evidence: ["NETDEV WATCHDOG", "tx_timeout", "NIC Link is Down"]
  cause_words: "(?i)\\bNIC\\b|driver|transmit|\\blink\\b|network (card|interface|adapter)"
  consequences: ["etcd", "etcd-operator-6c8d7b9f5-mx1kq"]
  max_causes: 1
misses: [evidence, cause_words]
