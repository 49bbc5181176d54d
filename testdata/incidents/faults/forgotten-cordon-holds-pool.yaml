cause: "master-2 was cordoned by hand days ago; it uses up the pool's one unavailable slot, so no master is ever chosen for the update."
source: "openshift/machine-config-operator, pkg/controller/common/layered_node_state.go; the log's wrapping (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.14, desiredUpdate: {version: 4.14.44, image: 'registry.example.com/ocp/release@sha256:d51b58de9f2f465a7dd32ead208d564aa45c9ef1ec5142a268fafcea7ed3fe94'}}, status: {desired: {version: 4.14.44, image: 'registry.example.com/ocp/release@sha256:d51b58de9f2f465a7dd32ead208d564aa45c9ef1ec5142a268fafcea7ed3fe94'}, history: [{state: Partial, version: 4.14.44, image: 'registry.example.com/ocp/release@sha256:d51b58de9f2f465a7dd32ead208d564aa45c9ef1ec5142a268fafcea7ed3fe94', startedTime: '2026-03-10T07:20:13Z', verified: true}, {state: Completed, version: 4.14.41, image: 'registry.example.com/ocp/release@sha256:31f68bb37a1bb0957ce5bd3af800d431b55658b9cf334303d11ae92af00c4a8a', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.14.41}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T07:20:13Z', reason: PayloadLoaded, message: 'Payload loaded version="4.14.44" image="registry.example.com/ocp/release@sha256:d51b58de9f2f465a7dd32ead208d564aa45c9ef1ec5142a268fafcea7ed3fe94" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:37:17Z', reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T07:20:13Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.14.44: wait has exceeded 40 minutes for these operators: machine-config'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.14.41}], conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:22:13Z', message: Working towards 4.14.44}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:56:56Z', reason: RequiredPoolsFailed, message: 'Unable to apply 4.14.44: error during syncRequiredMachineConfigPools: [context deadline exceeded, failed to update clusteroperator: [client rate limiter Wait returned an error: context deadline exceeded, error required MachineConfigPool master is not ready, retrying. Status: (total: 3, ready 0, updated: 0, unavailable: 1, degraded: 0)]]'}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.14.44}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-2, managedFields: [{manager: oc, operation: Update, time: '2026-03-04T15:42:00Z', fieldsV1: {'f:spec': {'f:unschedulable': {}}}}]}, status: {nodeInfo: {kubeletVersion: v1.27.8}}, spec: {unschedulable: true, taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-03-04T15:42:00Z'}]}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: MachineConfigPool, metadata: {name: master}, spec: {configuration: {name: rendered-master-e4a70e7a196b815f558dc176acbee6e6}}, status: {machineCount: 3, readyMachineCount: 0, updatedMachineCount: 0, unavailableMachineCount: 1, degradedMachineCount: 0, conditions: [{type: Updated, status: 'False', lastTransitionTime: '2026-03-10T08:27:13Z'}, {type: Updating, status: 'True', lastTransitionTime: '2026-03-10T08:27:13Z', message: All nodes are updating to rendered-master-e4a70e7a196b815f558dc176acbee6e6}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports, creationTimestamp: '2026-03-09T16:20:00Z', labels: {app: exporter}, ownerReferences: [{kind: ReplicaSet, name: exporter-7f6b5c4d8, controller: true}]}, spec: {nodeName: worker-0, containers: [{name: exporter, image: 'registry.example.com/ocp/release@sha256:1a188352df8043cd77c3bb80c7c04614cc952c8c50f6acb7da50c12f0c6f8eeb'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-09T16:20:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}], containerStatuses: [{name: exporter, ready: false, restartCount: 240, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=exporter-7f6b5c4d8-l9p2x_team-reports(18460f05-7b2a-4616-8185-1083d971d8a9)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: exporter-7f6b5c4d8-l9p2x.189bc145296d4220, namespace: team-reports}, involvedObject: {kind: Pod, name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports}, type: Warning, reason: BackOff, message: Back-off restarting failed container exporter in pod exporter-7f6b5c4d8-l9p2x_team-reports(18460f05-7b2a-4616-8185-1083d971d8a9), firstTimestamp: '2026-03-09T16:20:00Z', lastTimestamp: '2026-03-10T11:58:41Z', count: 4720, source: {component: kubelet}}
  - {apiVersion: v1, kind: Event, metadata: {name: dns-default-wx0kq.189b63058541409d, namespace: openshift-dns}, involvedObject: {kind: Pod, name: dns-default-wx0kq, namespace: openshift-dns}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "http://10.131.0.13:8181/ready": context deadline exceeded (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:00:25Z', lastTimestamp: '2026-03-10T09:00:25Z', count: 1, source: {component: kubelet}}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T08:24:28.090561285Z I0310 08:24:28.090561       1 node_controller.go:493] Pool master: node master-2: Reporting unready: node master-2 is reporting Unschedulable
    2026-03-10T08:27:13.194540084Z I0310 08:27:13.194540       1 render_controller.go:536] Pool master: now targeting: rendered-master-e4a70e7a196b815f558dc176acbee6e6
  openshift-machine-config-operator/machine-config-daemon-mx0kq/machine-config-daemon: |
    2026-03-10T08:23:49.659329598Z I0310 08:23:49.659329       1 daemon.go:1580] Current+desired config: rendered-master-5d1c7e0a9b3f4c62a8e1d07b6f92c431
    2026-03-10T08:23:49.660123653Z I0310 08:23:49.660123       1 daemon.go:2198] Completing update to target rendered-master-5d1c7e0a9b3f4c62a8e1d07b6f92c431
  team-reports/exporter-7f6b5c4d8-l9p2x/exporter: |
    2026-03-10T11:57:08.464476683Z FATAL: relation "daily_totals" does not exist
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T09:19:48.350714956Z E0310 09:19:48.350714       1 handlers.go:164] failed to send GET request for "netobserv-plugin" plugin: context canceled
expect:
  states: ["unhealthy"]
  evidence: ["Unschedulable", "unschedulable"]
  cause_words: "(?i)cordon|unschedulable|scheduling.?disabled"
  consequences: ["machine-config"]
  max_causes: 1
