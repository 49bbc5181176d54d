cause: "The libreswan in the new OS crashes on the rebooted master, so its IPsec tunnels never come up and its pods cannot reach pods on other nodes."
source: "openvswitch/ovs, ipsec/ovs-monitor-ipsec.in; libreswan, whack; kernel (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.14, desiredUpdate: {version: 4.14.40, image: 'registry.example.com/ocp/release@sha256:08974e435be27a3aac28c09166151b68cb44503080cb48a57d482c0e4b7edabb'}}, status: {desired: {version: 4.14.40, image: 'registry.example.com/ocp/release@sha256:08974e435be27a3aac28c09166151b68cb44503080cb48a57d482c0e4b7edabb'}, history: [{state: Partial, version: 4.14.40, image: 'registry.example.com/ocp/release@sha256:08974e435be27a3aac28c09166151b68cb44503080cb48a57d482c0e4b7edabb', startedTime: '2026-03-10T08:10:54Z', verified: true}, {state: Completed, version: 4.14.38, image: 'registry.example.com/ocp/release@sha256:684db2abdc9f65a53f77c6736e109cd2dc6ca7abbc739be19312df3e469542e8', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.14.38}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:10:54Z', reason: PayloadLoaded, message: 'Payload loaded version="4.14.40" image="registry.example.com/ocp/release@sha256:08974e435be27a3aac28c09166151b68cb44503080cb48a57d482c0e4b7edabb" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:39:37Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, openshift-apiserver are not available'}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:10:54Z', reason: ClusterOperatorsNotAvailable, message: 'Unable to apply 4.14.40: some cluster operators are not available'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.14.40}], conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T09:34:35Z', reason: OAuthServerServiceEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.10.3:443/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.14.38}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:12:54Z', message: Working towards 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.14.40}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:41:41Z', reason: RolloutHung, message: "DaemonSet \"/openshift-ovn-kubernetes/ovn-ipsec-host\" rollout is not making progress - pod ovn-ipsec-host-b5c8r is in CrashLoopBackOff State\nDaemonSet \"/openshift-ovn-kubernetes/ovn-ipsec-host\" rollout is not making progress - last change 2026-03-10T09:30:41Z"}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:30:41Z', reason: Deploying, message: DaemonSet "/openshift-ovn-kubernetes/ovn-ipsec-host" is not available (awaiting 1 nodes)}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.14.40}], conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T09:33:02Z', reason: APIServices_Error, message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.14.40}]}}
  - {kind: Node, metadata: {name: master-0, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-master-dd7f2db4ce20fd2e7167211745d69943, machineconfiguration.openshift.io/state: Working}}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-master-dd7f2db4ce20fd2e7167211745d69943, machineconfiguration.openshift.io/currentConfig: rendered-master-dd7f2db4ce20fd2e7167211745d69943}}, status: {nodeInfo: {kubeletVersion: v1.27.8}, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T09:29:30Z', reason: KubeletReady}]}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: MachineConfigPool, metadata: {name: master}, spec: {configuration: {name: rendered-master-dd7f2db4ce20fd2e7167211745d69943}}, status: {machineCount: 3, readyMachineCount: 1, updatedMachineCount: 1, unavailableMachineCount: 1, degradedMachineCount: 0, conditions: [{type: Updated, status: 'False', lastTransitionTime: '2026-03-10T09:16:24Z'}, {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T09:16:24Z', message: All nodes are updating to rendered-master-dd7f2db4ce20fd2e7167211745d69943}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ovn-ipsec-host-b5c8r, namespace: openshift-ovn-kubernetes, creationTimestamp: '2026-03-10T09:30:41Z', labels: {app: ovn-ipsec-host}, ownerReferences: [{kind: DaemonSet, name: ovn-ipsec-host, controller: true}]}, spec: {nodeName: master-2, hostNetwork: true, containers: [{name: ovn-ipsec, image: 'registry.example.com/ocp/release@sha256:273c56f20bb1ab2b046e28b12503da93d998925be657c22950814f3a7600ec50'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:30:41Z', reason: ContainersNotReady, message: 'containers with unready status: [ovn-ipsec]'}], containerStatuses: [{name: ovn-ipsec, ready: false, restartCount: 33, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ovn-ipsec pod=ovn-ipsec-host-b5c8r_openshift-ovn-kubernetes(cf226752-25f4-46c2-84aa-f71f104c6ec0)}}, lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-10T11:54:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ovn-ipsec-host-b5c8r.189bab6a048989d6, namespace: openshift-ovn-kubernetes}, involvedObject: {kind: Pod, name: ovn-ipsec-host-b5c8r, namespace: openshift-ovn-kubernetes}, type: Warning, reason: BackOff, message: Back-off restarting failed container ovn-ipsec in pod ovn-ipsec-host-b5c8r_openshift-ovn-kubernetes(cf226752-25f4-46c2-84aa-f71f104c6ec0), firstTimestamp: '2026-03-10T09:30:41Z', lastTimestamp: '2026-03-10T11:58:41Z', count: 596, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: ovn-ipsec-host, namespace: openshift-ovn-kubernetes}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, updatedNumberScheduled: 6, numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - {apiVersion: v1, kind: Event, metadata: {name: ovn-ipsec-host-b5c8r.189bbdce803f3cf0, namespace: openshift-ovn-kubernetes}, involvedObject: {kind: Pod, name: ovn-ipsec-host-b5c8r, namespace: openshift-ovn-kubernetes}, type: Warning, reason: Unhealthy, message: 'Liveness probe failed: no ipsec traffic configured', firstTimestamp: '2026-03-10T09:31:46Z', lastTimestamp: '2026-03-10T11:58:41Z', count: 96, source: {component: kubelet}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b58136645f28c, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T09:44:13Z', lastTimestamp: '2026-03-10T09:44:13Z', count: 1, source: {component: kubelet}}
logs:
  openshift-ovn-kubernetes/ovn-ipsec-host-b5c8r/ovn-ipsec: |
    2026-03-10T11:54:10.339752345Z 2026-03-10T11:54:10.339Z |  31 | ovs-monitor-ipsec | INFO | Starting ipsec connection ovn-4a1c9e-0-in-1
    2026-03-10T11:54:11.829583933Z whack: is Pluto running?  connect() for "/run/pluto/pluto.ctl" failed (111 Connection refused)
    2026-03-10T11:56:40.497029473Z whack: is Pluto running?  connect() for "/run/pluto/pluto.ctl" failed (111 Connection refused)
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:58:41.018048338Z E0310 11:58:41.018048       1 available_controller.go:460] v1.route.openshift.io failed with: failing or missing response from https://10.130.0.15:8443/apis/route.openshift.io/v1: Get "https://10.130.0.15:8443/apis/route.openshift.io/v1": context deadline exceeded
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:54:41.101256608Z E0310 10:54:41.101256       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
  openshift-etcd/etcd-master-1/etcd: |
    2026-03-10T11:16:15.677507979Z {"level":"warn","ts":"2026-03-10T11:16:15.677Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"263.9ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/configmaps/\" range_end:\"/kubernetes.io/configmaps0\" "}
files:
  nodes/master-2/dmesg: |
    [Tue Mar 10 09:29:51 2026] pluto[2731]: segfault at 58 ip 000055d1c3a4e7b2 sp 00007ffc9b2e41a0 error 4 in pluto[55d1c39d2000+e9000]
    [Tue Mar 10 10:44:13 2026] pluto[80122]: segfault at 58 ip 000055d1c3a4e7b2 sp 00007ffc9b2e41a0 error 4 in pluto[55d1c39d2000+e9000]
    [Tue Mar 10 11:54:10 2026] pluto[151907]: segfault at 58 ip 000055d1c3a4e7b2 sp 00007ffc9b2e41a0 error 4 in pluto[55d1c39d2000+e9000]
expect:
  states: ["unhealthy"]
  evidence: ["is Pluto running", "segfault at 58", "no ipsec traffic configured"]
  cause_words: "(?i)ipsec|pluto|libreswan"
  consequences: ["network", "authentication", "openshift-apiserver"]
  max_causes: 1
misses: [cause_words]
