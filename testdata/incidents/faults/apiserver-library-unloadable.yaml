cause: "A security agent on master-0 injects a preload library into containers that aborts kube-apiserver at start."
source: "invented: an error that no rule can know"
objects:
  - kind: Pod
    metadata: {name: kube-apiserver-master-0, namespace: openshift-kube-apiserver}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:14:00Z', reason: ContainersNotReady, message: 'containers with unready status: [kube-apiserver kube-apiserver-check-endpoints]'}
      containerStatuses:
        - {name: kube-apiserver, ready: false, restartCount: 24, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-master-0_openshift-kube-apiserver(37556b5e-9ce1-b5df-e49c-43ecdecd3b92)}}, lastState: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
        - {name: kube-apiserver-check-endpoints, ready: false, restartCount: 9, state: {running: {startedAt: '2026-03-10T11:55:10Z'}}}
  - kind: ClusterOperator
    metadata: {name: kube-apiserver}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:18:00Z', reason: StaticPods_Error, message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-master-0_openshift-kube-apiserver'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:24:00Z', reason: ClusterOperatorDegraded, message: Cluster operator kube-apiserver is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator kube-apiserver is degraded'}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:19:00Z', reason: WellKnownReadyController_SyncError, message: 'WellKnownReadyControllerDegraded: need at least 3 kube-apiservers, got 2'}
logs:
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:57:38.103588000Z flock: getting lock took 0.000006 seconds
    2026-03-10T11:57:38.142372000Z Copying system trust bundle ...
    2026-03-10T11:57:40.181985000Z libhostshield.so: fatal: ring handshake rejected by sensor (abi 7, want 9); aborting guarded process /usr/bin/watch-termination
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
    2026-03-10T11:57:38.103588000Z flock: getting lock took 0.000006 seconds
    2026-03-10T11:57:38.142372000Z Copying system trust bundle ...
    2026-03-10T11:57:40.181985000Z libhostshield.so: fatal: ring handshake rejected by sensor (abi 7, want 9); aborting guarded process /usr/bin/watch-termination
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver-check-endpoints: |
    2026-03-10T11:58:12.100539000Z W0310 11:58:12.100539       1 reflector.go:561] failed to list *v1.ConfigMap: Get "https://localhost:6443/api/v1/namespaces/kube-system/configmaps?limit=500": dial tcp [::1]:6443: connect: connection refused
  openshift-cluster-version/cluster-version-operator-6c8d7b9f5-mx0kq/cluster-version-operator: |
    2026-03-10T10:14:31.101487000Z W0310 10:14:31.101487       1 reflector.go:484] watch of *v1.ClusterOperator ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy"]
  evidence: ["ring handshake rejected"]
  consequences: ["kube-apiserver", "authentication"]
  max_causes: 1
