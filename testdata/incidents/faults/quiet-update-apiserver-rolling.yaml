cause: "A healthy update began 14 minutes ago; master-1's kube-apiserver is starting at its new revision."
source: "openshift/library-go, pkg/operator/staticpod/controller/installer"
objects:
  - kind: ClusterVersion
    metadata: {name: version}
    spec: {desiredUpdate: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}}
    status:
      desired: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}
      history:
        - {state: Partial, version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1', startedTime: '2026-03-10T11:46:00Z', verified: true}
        - {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release:4.18.9-x86_64', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}
        - {state: Completed, version: 4.18.5, startedTime: '2025-10-14T08:00:00Z', completionTime: '2025-10-14T08:45:00Z', verified: false}
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:46:00Z', message: 'Working towards 4.18.11: 111 of 903 done (12% complete), waiting on kube-apiserver'}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - kind: ClusterOperator
    metadata: {name: kube-apiserver}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:50:00Z', reason: NodeInstaller, message: 'NodeInstallerProgressing: 2 nodes are at revision 13; 1 node is at revision 14'}
        - {type: Degraded, status: 'False', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected, message: "NodeControllerDegraded: All master nodes are ready\nStaticPodsDegraded: pod/kube-apiserver-master-1 container \"kube-apiserver\" is not ready"}
  - kind: Pod
    metadata: {name: kube-apiserver-master-1, namespace: openshift-kube-apiserver}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:59:20Z', reason: ContainersNotReady, message: 'containers with unready status: [kube-apiserver kube-apiserver-check-endpoints]'}
      containerStatuses:
        - {name: kube-apiserver, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-10T11:59:31Z'}}}
        - {name: kube-apiserver-check-endpoints, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-10T11:59:33Z'}}}
  - {apiVersion: v1, kind: Event, metadata: {name: kube-apiserver-guard-master-1.70db5740029e62c1, namespace: openshift-kube-apiserver}, involvedObject: {kind: Pod, name: kube-apiserver-guard-master-1, namespace: openshift-kube-apiserver}, type: Warning, reason: ProbeError, message: 'Readiness probe error: Get "https://192.0.2.11:6443/readyz": dial tcp 192.0.2.11:6443: connect: connection refused', count: 7, firstTimestamp: '2026-03-10T11:58:55Z', lastTimestamp: '2026-03-10T11:59:30Z'}
logs:
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T11:59:44.101617000Z I0310 11:59:44.101617       1 healthz.go:255] poststarthook/rbac/bootstrap-roles check failed: readyz
    2026-03-10T11:59:44.101617000Z [-]poststarthook/rbac/bootstrap-roles failed: not finished
  openshift-etcd/etcd-master-2/etcd: |
    2026-03-10T11:52:14.104064000Z {"level":"warn","ts":"2026-03-10T11:52:14.104064Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","error":"dial tcp 192.0.2.11:2380: connect: connection refused"}
    2026-03-10T11:52:40.140025000Z {"level":"info","ts":"2026-03-10T11:52:40.140025Z","caller":"rafthttp/peer_status.go:53","msg":"peer became active","peer-id":"4b7e21c9d05af836"}
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
expect:
  states: ["updating"]
  quiet: true
  never_says: "(?i)stuck|stalled"
