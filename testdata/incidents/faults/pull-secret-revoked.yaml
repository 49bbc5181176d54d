cause: "The global pull secret's robot account was revoked shortly after an update began, so the new control-plane images cannot be pulled."
source: "containers/image, docker/docker_client.go (recalled)"
objects:
  - kind: ClusterVersion
    metadata: {name: version}
    spec: {desiredUpdate: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}}
    status:
      desired: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}
      history:
        - {state: Partial, version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1', startedTime: '2026-03-10T10:20:00Z', verified: true}
        - {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release:4.18.9-x86_64', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}
        - {state: Completed, version: 4.18.5, startedTime: '2025-10-14T08:00:00Z', completionTime: '2025-10-14T08:45:00Z', verified: false}
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:20:00Z', message: 'Unable to apply 4.18.11: wait has exceeded 40 minutes for these operators: etcd, kube-apiserver'}
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:14:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators etcd, kube-apiserver are degraded'}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-14-master-0, namespace: openshift-etcd, creationTimestamp: '2026-03-10T10:27:00Z', labels: {app: revision-status-14}, ownerReferences: [{kind: ConfigMap, name: revision-status-14, controller: true}]}
    spec: {nodeName: master-0, containers: [{name: installer, image: 'registry.example.com/ocp/art-dev@sha256:c38cbd92fce41312f3fbdce60510013b7f0d4004a03b45c8e762f98f1ed4006c'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:27:00Z', reason: ContainersNotReady, message: 'containers with unready status: [installer]'}
      containerStatuses:
        - {name: installer, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:c38cbd92fce41312f3fbdce60510013b7f0d4004a03b45c8e762f98f1ed4006c"'}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: installer-14-master-0.206bbe6dd1d6a79c, namespace: openshift-etcd}, involvedObject: {kind: Pod, name: installer-14-master-0, namespace: openshift-etcd}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/ocp/art-dev@sha256:c38cbd92fce41312f3fbdce60510013b7f0d4004a03b45c8e762f98f1ed4006c": initializing source docker://registry.example.com/ocp/art-dev@sha256:c38cbd92fce41312f3fbdce60510013b7f0d4004a03b45c8e762f98f1ed4006c: unable to retrieve auth token: invalid username/password: unauthorized: Could not find robot with username: ocp+puller and supplied password.', count: 22, firstTimestamp: '2026-03-10T10:27:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - {apiVersion: v1, kind: Event, metadata: {name: installer-14-master-0.188b2150e281fe22, namespace: openshift-etcd}, involvedObject: {kind: Pod, name: installer-14-master-0, namespace: openshift-etcd}, type: Normal, reason: BackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:c38cbd92fce41312f3fbdce60510013b7f0d4004a03b45c8e762f98f1ed4006c"', count: 380, firstTimestamp: '2026-03-10T10:27:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:34:00Z', reason: InstallerPodContainerWaiting_ImagePullBackOff, message: 'InstallerPodContainerWaitingDegraded: Pod "installer-14-master-0" on node "master-0" container "installer" is waiting since 2026-03-10 10:27:00 +0000 UTC because ImagePullBackOff'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:26:00Z', reason: NodeInstaller, message: 'NodeInstallerProgressing: 3 nodes are at revision 13; 0 nodes have achieved new revision 14'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-14-master-1, namespace: openshift-kube-apiserver, creationTimestamp: '2026-03-10T10:27:00Z', labels: {app: revision-status-14}, ownerReferences: [{kind: ConfigMap, name: revision-status-14, controller: true}]}
    spec: {nodeName: master-1, containers: [{name: installer, image: 'registry.example.com/ocp/art-dev@sha256:3ddd18007da0e2a1e7da24b251a2d691f53a918f9e2dedf116c0bd39de1149fe'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:27:00Z', reason: ContainersNotReady, message: 'containers with unready status: [installer]'}
      containerStatuses:
        - {name: installer, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:3ddd18007da0e2a1e7da24b251a2d691f53a918f9e2dedf116c0bd39de1149fe"'}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: installer-14-master-1.b4f0901f6a602b2f, namespace: openshift-kube-apiserver}, involvedObject: {kind: Pod, name: installer-14-master-1, namespace: openshift-kube-apiserver}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/ocp/art-dev@sha256:3ddd18007da0e2a1e7da24b251a2d691f53a918f9e2dedf116c0bd39de1149fe": initializing source docker://registry.example.com/ocp/art-dev@sha256:3ddd18007da0e2a1e7da24b251a2d691f53a918f9e2dedf116c0bd39de1149fe: unable to retrieve auth token: invalid username/password: unauthorized: Could not find robot with username: ocp+puller and supplied password.', count: 22, firstTimestamp: '2026-03-10T10:27:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - {apiVersion: v1, kind: Event, metadata: {name: installer-14-master-1.4dbd5e2dc7a0ac89, namespace: openshift-kube-apiserver}, involvedObject: {kind: Pod, name: installer-14-master-1, namespace: openshift-kube-apiserver}, type: Normal, reason: BackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:3ddd18007da0e2a1e7da24b251a2d691f53a918f9e2dedf116c0bd39de1149fe"', count: 380, firstTimestamp: '2026-03-10T10:27:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: ClusterOperator
    metadata: {name: kube-apiserver}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:34:00Z', reason: InstallerPodContainerWaiting_ImagePullBackOff, message: 'InstallerPodContainerWaitingDegraded: Pod "installer-14-master-1" on node "master-1" container "installer" is waiting since 2026-03-10 10:27:00 +0000 UTC because ImagePullBackOff'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:26:00Z', reason: NodeInstaller, message: 'NodeInstallerProgressing: 3 nodes are at revision 13; 0 nodes have achieved new revision 14'}
logs:
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["invalid username/password"]
  cause_words: "(?i)pull.secret|credential|unauthori|authenticat"
  consequences: ["etcd", "kube-apiserver"]
  max_causes: 1
