cause: "Two faults: a MachineConfig enables a systemd unit that does not exist, degrading worker-2; a 1Gi memory limit kills both Prometheus pods in WAL replay."
source: "openshift/machine-config-operator, pkg/daemon/update.go (recalled)"
objects:
  - {kind: Node, metadata: {name: worker-2, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63, machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: "error enabling units: Failed to enable unit: Unit file backup-agent.service does not exist.\n"}}, spec: {unschedulable: true}}
  - kind: MachineConfigPool
    metadata: {name: worker}
    spec: {configuration: {name: rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63}}
    status:
      readyMachineCount: 0
      updatedMachineCount: 0
      unavailableMachineCount: 1
      degradedMachineCount: 1
      conditions:
        - {type: Updated, status: 'False', lastTransitionTime: '2026-03-10T11:20:00Z'}
        - {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T11:20:00Z', reason: '', message: All nodes are updating to MachineConfig rendered-worker-e3b95d17f6a04c288d41a9c0b7e25f63}
        - {type: NodeDegraded, status: 'True', lastTransitionTime: '2026-03-10T11:23:00Z', reason: 1 nodes are reporting degraded status on sync, message: 'Node worker-2 is reporting: "error enabling units: Failed to enable unit: Unit file backup-agent.service does not exist.\n"'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:23:00Z', reason: '', message: ''}
  - kind: Pod
    metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
    spec: {containers: [{name: prometheus, image: 'registry.example.com/ocp/art-dev@sha256:148de9c5a7a44d19e56cd9ae1a554bf67847afb0c58f6e12fa29ac7ddfca9940', resources: {limits: {memory: 1Gi}}}, {name: thanos-sidecar, image: 'registry.example.com/ocp/art-dev@sha256:e3b98a4da31a127d4bde6e43033f66ba274cab0eb7eb1c70ec41402bf6273dd8'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T06:30:00Z', reason: ContainersNotReady, message: 'containers with unready status: [prometheus]'}
      containerStatuses:
        - {name: prometheus, ready: false, restartCount: 61, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=prometheus pod=prometheus-k8s-0_openshift-monitoring(14791bb8-678b-4a56-80ba-12852abb1435)}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - kind: Pod
    metadata: {name: prometheus-k8s-1, namespace: openshift-monitoring}
    spec: {containers: [{name: prometheus, image: 'registry.example.com/ocp/art-dev@sha256:148de9c5a7a44d19e56cd9ae1a554bf67847afb0c58f6e12fa29ac7ddfca9940', resources: {limits: {memory: 1Gi}}}, {name: thanos-sidecar, image: 'registry.example.com/ocp/art-dev@sha256:e3b98a4da31a127d4bde6e43033f66ba274cab0eb7eb1c70ec41402bf6273dd8'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T06:30:00Z', reason: ContainersNotReady, message: 'containers with unready status: [prometheus]'}
      containerStatuses:
        - {name: prometheus, ready: false, restartCount: 61, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=prometheus pod=prometheus-k8s-1_openshift-monitoring(8dadbf2f-ff06-d530-0701-e43fa19debd2)}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - {kind: StatefulSet, metadata: {name: prometheus-k8s, namespace: openshift-monitoring}, status: {readyReplicas: 0}}
  - kind: ClusterOperator
    metadata: {name: monitoring}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T06:46:00Z', reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T06:46:00Z', reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T06:52:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator monitoring is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator monitoring is not available'}
logs:
  openshift-machine-config-operator/machine-config-daemon-wx2kq/machine-config-daemon: |
    2026-03-10T11:58:01.102529000Z I0310 11:58:01.102529       1 update.go:1820] Updating files
    2026-03-10T11:58:02.140248000Z E0310 11:58:02.140248       1 writer.go:226] Marking Degraded due to: error enabling units: Failed to enable unit: Unit file backup-agent.service does not exist.
  openshift-monitoring/prometheus-k8s-0/prometheus/previous: |
    2026-03-10T11:57:38.102463000Z ts=2026-03-10T11:57:38.102463Z caller=head.go:793 level=info component=tsdb msg="WAL segment loaded" segment=412 maxSegment=468
  openshift-monitoring/prometheus-k8s-0/thanos-sidecar: |
    2026-03-10T11:59:00.101716000Z level=warn ts=2026-03-10T11:59:00.101716Z caller=sidecar.go:195 msg="failed to fetch prometheus version. Is Prometheus running? Retrying" err="dial tcp [::1]:9090: connect: connection refused"
  openshift-monitoring/prometheus-k8s-1/prometheus/previous: |
    2026-03-10T11:57:38.102727000Z ts=2026-03-10T11:57:38.102727Z caller=head.go:793 level=info component=tsdb msg="WAL segment loaded" segment=412 maxSegment=468
  openshift-monitoring/prometheus-k8s-1/thanos-sidecar: |
    2026-03-10T11:59:00.102939000Z level=warn ts=2026-03-10T11:59:00.102939Z caller=sidecar.go:195 msg="failed to fetch prometheus version. Is Prometheus running? Retrying" err="dial tcp [::1]:9090: connect: connection refused"
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy"]
  evidence: ["OOMKilled", "backup-agent.service"]
  cause_words: "(?i)memory|oom|unit|systemd"
  consequences: ["monitoring"]
  max_causes: 2
  separate: "OOMKilled"
