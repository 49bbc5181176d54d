cause: "Only a customer's workloads are broken: a wrong database password, a mistyped tag and an oversized request."
source: "postgres/postgres, src/backend/libpq/auth.c (recalled)"
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: invoicer-5f7c9d6b8-m2p4x, namespace: billing, creationTimestamp: '2026-03-10T09:10:00Z', labels: {app: invoicer}, ownerReferences: [{kind: ReplicaSet, name: invoicer-5f7c9d6b8, controller: true}]}
    spec: {nodeName: worker-0, containers: [{name: invoicer, image: 'registry.example.com/billing/invoicer:2.4'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:10:00Z', reason: ContainersNotReady, message: 'containers with unready status: [invoicer]'}
      containerStatuses:
        - {name: invoicer, ready: false, restartCount: 37, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=invoicer pod=invoicer-5f7c9d6b8-m2p4x_billing(88a57ebb-d0ff-bcf1-bf74-80b03ccc3afa)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
      phase: Running
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: invoicer, namespace: billing}
    spec: {replicas: 1, selector: {matchLabels: {app: invoicer}}}
    status:
      replicas: 1
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 1
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T09:10:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-84d6c7f59-z7k3n, namespace: billing, creationTimestamp: '2026-03-10T11:30:00Z', labels: {app: web}, ownerReferences: [{kind: ReplicaSet, name: web-84d6c7f59, controller: true}]}
    spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/billing/web:lates'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:30:00Z', reason: ContainersNotReady, message: 'containers with unready status: [web]'}
      containerStatuses:
        - {name: web, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/billing/web:lates"'}}}
      phase: Pending
  - {apiVersion: v1, kind: Event, metadata: {name: web-84d6c7f59-z7k3n.ac29f3c726eef0cf, namespace: billing}, involvedObject: {kind: Pod, name: web-84d6c7f59-z7k3n, namespace: billing}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/billing/web:lates": reading manifest lates in registry.example.com/billing/web: manifest unknown', count: 8, firstTimestamp: '2026-03-10T11:30:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: report-6b9f8d7c5-c5w9r, namespace: billing, creationTimestamp: '2026-03-10T10:00:00Z', labels: {app: report}, ownerReferences: [{kind: ReplicaSet, name: report-6b9f8d7c5, controller: true}]}
    spec: {containers: [{name: report, image: 'registry.example.com/billing/report:1', resources: {requests: {memory: 256Gi}}}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-03-10T10:00:00Z', reason: Unschedulable, message: '0/6 nodes are available: 3 Insufficient memory, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'}
logs:
  billing/invoicer-5f7c9d6b8-m2p4x/invoicer: |
    2026-03-10T11:57:40.102853000Z WARN metrics push failed: x509: certificate signed by unknown authority
    2026-03-10T11:57:41.143123000Z FATAL: password authentication failed for user "invoicer"
  billing/invoicer-5f7c9d6b8-m2p4x/invoicer/previous: |
    2026-03-10T11:57:40.102853000Z WARN metrics push failed: x509: certificate signed by unknown authority
    2026-03-10T11:57:41.143123000Z FATAL: password authentication failed for user "invoicer"
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["healthy"]
  quiet: true
