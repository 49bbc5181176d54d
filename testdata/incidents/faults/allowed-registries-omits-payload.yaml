cause: "allowedRegistries was set without the registry that holds the release images, so any platform image not yet on a node is rejected by policy."
source: "containers/image, signature/policy_eval_simple.go (recalled)"
objects:
  - {apiVersion: config.openshift.io/v1, kind: Image, metadata: {name: cluster}, spec: {registrySources: {allowedRegistries: [apps-registry.example.com, 'image-registry.openshift-image-registry.svc:5000']}}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-h4r7w, namespace: openshift-image-registry, creationTimestamp: '2026-03-10T11:02:00Z', labels: {app: image-registry}, ownerReferences: [{kind: ReplicaSet, name: image-registry-6c8d7b9f5, controller: true}]}
    spec: {nodeName: worker-0, containers: [{name: registry, image: 'registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:02:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}
      containerStatuses:
        - {name: registry, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b"'}}}
      phase: Pending
  - {kind: Deployment, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {replicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1}}
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-h4r7w.dcc5badaf0cf86c8, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-h4r7w, namespace: openshift-image-registry}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b": copying system image from manifest list: Source image rejected: Running image docker://registry.example.com/ocp/art-dev@sha256:728415f4e9e5bb34f0b270aaed756e7a94a06d62e1aa292d3f00b8a1d423022b is rejected by policy.', count: 14, firstTimestamp: '2026-03-10T11:02:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: console-6c8d7b9f5-h4r7w, namespace: openshift-console, creationTimestamp: '2026-03-10T11:02:00Z', labels: {app: console}, ownerReferences: [{kind: ReplicaSet, name: console-6c8d7b9f5, controller: true}]}
    spec: {nodeName: master-2, containers: [{name: console, image: 'registry.example.com/ocp/art-dev@sha256:93d8874c8c86f0fc893dbe15c765ffa0fcd342f798dbf669e08f8cbe095d230c'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:02:00Z', reason: ContainersNotReady, message: 'containers with unready status: [console]'}
      containerStatuses:
        - {name: console, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/ocp/art-dev@sha256:93d8874c8c86f0fc893dbe15c765ffa0fcd342f798dbf669e08f8cbe095d230c"'}}}
      phase: Pending
  - {kind: Deployment, metadata: {name: console, namespace: openshift-console}, status: {replicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1}}
  - {apiVersion: v1, kind: Event, metadata: {name: console-6c8d7b9f5-h4r7w.09cb1ca849273146, namespace: openshift-console}, involvedObject: {kind: Pod, name: console-6c8d7b9f5-h4r7w, namespace: openshift-console}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/ocp/art-dev@sha256:93d8874c8c86f0fc893dbe15c765ffa0fcd342f798dbf669e08f8cbe095d230c": copying system image from manifest list: Source image rejected: Running image docker://registry.example.com/ocp/art-dev@sha256:93d8874c8c86f0fc893dbe15c765ffa0fcd342f798dbf669e08f8cbe095d230c is rejected by policy.', count: 14, firstTimestamp: '2026-03-10T11:02:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: ClusterOperator
    metadata: {name: image-registry}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:02:00Z', reason: DeploymentNotCompleted, message: 'Progressing: The deployment has not completed'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:13:00Z', reason: ProgressDeadlineExceeded, message: 'Degraded: Registry deployment has timed out progressing: ReplicaSet "image-registry-6c8d7b9f5" has timed out progressing.'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:02:00Z', reason: SyncLoopRefresh_InProgress, message: 'SyncLoopRefreshProgressing: working toward version 4.18.9, 1 replicas available'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:19:00Z', reason: ClusterOperatorDegraded, message: Cluster operator image-registry is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator image-registry is degraded'}
remove: [Pod/openshift-image-registry/image-registry-6c8d7b9f5-wx2kq, Pod/openshift-console/console-6c8d7b9f5-mx1kq]
logs:
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy"]
  evidence: ["rejected by policy"]
  cause_words: "(?i)policy|allowed.?registr|blocked"
  consequences: ["image-registry", "console"]
  max_causes: 1
