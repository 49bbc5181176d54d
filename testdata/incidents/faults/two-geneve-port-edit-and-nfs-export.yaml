cause: "Two faults: someone changed the Geneve port, which the network operator refuses; the NFS server no longer exports the registry's volume to the nodes."
source: "openshift/cluster-network-operator, pkg/controller/operconfig/operconfig_controller.go; nfs-utils (recalled)"
objects:
  - kind: ClusterOperator
    metadata: {name: network}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:05:00Z', reason: InvalidOperatorConfig, message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes genevePort]. Use ''oc edit network.operator.openshift.io cluster'' to undo the change.'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-b2v6c, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T11:15:00Z', labels: {app: image-registry}, ownerReferences: [{kind: ReplicaSet, name: image-registry-6c8d7b9f5, controller: true}]}
    spec: {nodeName: worker-1, containers: [{name: registry, image: 'registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:15:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}
      containerStatuses:
        - {name: registry, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-b2v6c.5964047d0848625f, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-b2v6c, namespace: openshift-image-registry}, type: Warning, reason: FailedMount, message: "MountVolume.SetUp failed for volume \"registry-pv\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs nfs.example.com:/exports/registry /var/lib/kubelet/pods/5c1d/volumes/kubernetes.io~nfs/registry-pv\nOutput: mount.nfs: access denied by server while mounting nfs.example.com:/exports/registry", count: 29, firstTimestamp: '2026-03-10T11:15:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-x8d4j, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T11:15:00Z', labels: {app: image-registry}, ownerReferences: [{kind: ReplicaSet, name: image-registry-6c8d7b9f5, controller: true}]}
    spec: {nodeName: worker-2, containers: [{name: registry, image: 'registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:15:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}
      containerStatuses:
        - {name: registry, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-x8d4j.d1ada11825b4a68a, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-x8d4j, namespace: openshift-image-registry}, type: Warning, reason: FailedMount, message: "MountVolume.SetUp failed for volume \"registry-pv\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs nfs.example.com:/exports/registry /var/lib/kubelet/pods/5c1d/volumes/kubernetes.io~nfs/registry-pv\nOutput: mount.nfs: access denied by server while mounting nfs.example.com:/exports/registry", count: 29, firstTimestamp: '2026-03-10T11:15:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: Deployment
    metadata: {name: image-registry, namespace: openshift-image-registry}
    status:
      replicas: 2
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 2
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:15:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - kind: ClusterOperator
    metadata: {name: image-registry}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:15:00Z', reason: NoReplicasAvailable, message: 'Available: The deployment does not have available replicas'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:16:00Z', reason: Unavailable, message: 'Degraded: The deployment does not have available replicas'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T08:11:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator image-registry is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator image-registry is not available'}
remove: [Pod/openshift-image-registry/image-registry-6c8d7b9f5-wx1kq, Pod/openshift-image-registry/image-registry-6c8d7b9f5-wx2kq]
logs:
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["access denied by server", "cannot change ovn-kubernetes genevePort"]
  cause_words: "(?i)nfs|mount|export|unsafe|geneve|network.*(config|change)"
  consequences: ["image-registry"]
  max_causes: 2
  separate: "access denied by server|genevePort"
