cause: "A leftover third-party OCI hook on master-1 fails for every new container, so operators restarted there never start."
source: "containers/crun, src/libcrun/container.go (recalled); the hook's text is invented"
objects:
  - kind: Pod
    metadata: {name: cluster-monitoring-operator-6c8d7b9f5-mx1kq, namespace: openshift-monitoring}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: ContainersNotReady, message: 'containers with unready status: [cluster-monitoring-operator]'}
      containerStatuses:
        - {name: cluster-monitoring-operator, ready: false, restartCount: 1, state: {waiting: {reason: CreateContainerError, message: 'container create failed: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host'}}}
  - kind: Deployment
    metadata: {name: cluster-monitoring-operator, namespace: openshift-monitoring}
    status:
      replicas: 1
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 1
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - kind: Pod
    metadata: {name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: ContainersNotReady, message: 'containers with unready status: [packageserver]'}
      containerStatuses:
        - {name: packageserver, ready: false, restartCount: 1, state: {waiting: {reason: CreateContainerError, message: 'container create failed: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host'}}}
  - kind: Deployment
    metadata: {name: packageserver, namespace: openshift-operator-lifecycle-manager}
    status:
      replicas: 1
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 1
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - kind: Pod
    metadata: {name: etcd-operator-6c8d7b9f5-mx1kq, namespace: openshift-etcd-operator}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: ContainersNotReady, message: 'containers with unready status: [etcd-operator]'}
      containerStatuses:
        - {name: etcd-operator, ready: false, restartCount: 1, state: {waiting: {reason: CreateContainerError, message: 'container create failed: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host'}}}
  - kind: Deployment
    metadata: {name: etcd-operator, namespace: openshift-etcd-operator}
    status:
      replicas: 1
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 1
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:06:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.4e6904dbee97b2ce, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Failed, message: 'Error: container create failed: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host', count: 230, firstTimestamp: '2026-03-10T11:06:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: ClusterOperator
    metadata: {name: operator-lifecycle-manager-packageserver}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:11:00Z', reason: ClusterServiceVersionNotSucceeded, message: 'ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: InstallCheckFailed, message: install timeout'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:17:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator operator-lifecycle-manager-packageserver is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator operator-lifecycle-manager-packageserver is not available'}
logs:
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
files:
  host_service_logs/masters/crio_service.log: |
    Mar 10 11:06:04.204118 master-1 crio[2104]: time="2026-03-10 11:06:04.204118000Z" level=error msg="Container creation error: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host" name=/runtime.v1.RuntimeService/CreateContainer
    Mar 10 11:58:47.211119 master-1 crio[2104]: time="2026-03-10 11:58:47.204118000Z" level=error msg="Container creation error: error executing hook `/opt/tracegate/bin/tg-hook` (exit code: 3): seat ledger is sealed for this host" name=/runtime.v1.RuntimeService/CreateContainer
expect:
  states: ["unhealthy"]
  evidence: ["tg-hook", "seat ledger is sealed"]
  consequences: ["operator-lifecycle-manager-packageserver"]
  max_causes: 1
