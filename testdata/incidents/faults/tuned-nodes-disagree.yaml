cause: "A worker with a different CPU count joined a pool that has a performance profile; the nodes compute different kernel arguments, so the tuning operator degrades and blocks the update."
source: "openshift/cluster-node-tuning-operator, pkg/operator/controller.go and status.go"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.17, desiredUpdate: {version: 4.17.19, image: 'registry.example.com/ocp/release@sha256:c6bc994663e569c24676bc550765dd3b9578f1fd430866956a60c3d03366655c'}}, status: {desired: {version: 4.17.19, image: 'registry.example.com/ocp/release@sha256:c6bc994663e569c24676bc550765dd3b9578f1fd430866956a60c3d03366655c'}, history: [{state: Partial, version: 4.17.19, image: 'registry.example.com/ocp/release@sha256:c6bc994663e569c24676bc550765dd3b9578f1fd430866956a60c3d03366655c', startedTime: '2026-03-10T08:55:02Z', verified: true}, {state: Completed, version: 4.17.16, image: 'registry.example.com/ocp/release@sha256:8e0e2b3734d26f3e04d79e7675a29f99757aebfbfc4c2f4ef4b34b8fc212e344', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.17.16}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:55:02Z', reason: PayloadLoaded, message: 'Payload loaded version="4.17.19" image="registry.example.com/ocp/release@sha256:c6bc994663e569c24676bc550765dd3b9578f1fd430866956a60c3d03366655c" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:28:02Z', reason: ClusterOperatorDegraded, message: Cluster operator node-tuning is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:55:02Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.17.19: wait has exceeded 40 minutes for these operators: node-tuning'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.17.16}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.17.16}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.17.16}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.17.16}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:47:11Z', reason: ProfileConflict, message: 1/6 Profiles with bootcmdline conflict}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.17.19}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.30.6}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.30.6}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.30.6}}}
  - {kind: Node, metadata: {name: worker-0, annotations: {tuned.openshift.io/bootcmdline: 'skew_tick=1 nohz=on rcu_nocbs=2-7 isolcpus=managed_irq,2-7'}}, status: {nodeInfo: {kubeletVersion: v1.30.6}, capacity: {cpu: '8'}, allocatable: {cpu: 7500m}}}
  - {kind: Node, metadata: {name: worker-1, annotations: {tuned.openshift.io/bootcmdline: 'skew_tick=1 nohz=on rcu_nocbs=2-7 isolcpus=managed_irq,2-7'}}, status: {nodeInfo: {kubeletVersion: v1.30.6}, capacity: {cpu: '8'}, allocatable: {cpu: 7500m}}}
  - {kind: Node, metadata: {name: worker-2, annotations: {tuned.openshift.io/bootcmdline: 'skew_tick=1 nohz=on rcu_nocbs=2-15 isolcpus=managed_irq,2-15'}}, status: {nodeInfo: {kubeletVersion: v1.30.6}, capacity: {cpu: '16'}, allocatable: {cpu: 15500m}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: cluster-node-tuning-operator-6f8c5d7b4-w9j3k, namespace: openshift-cluster-node-tuning-operator, creationTimestamp: '2026-03-10T09:46:47Z', labels: {app: cluster-node-tuning-operator}, ownerReferences: [{kind: ReplicaSet, name: cluster-node-tuning-operator-6f8c5d7b4, controller: true}]}, spec: {nodeName: master-0, containers: [{name: cluster-node-tuning-operator, image: 'registry.example.com/ocp/release@sha256:df6e34856e6597502638768a7d8602d5e456f5ae864d4e543c9f4e95d7d0c950'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-03-10T09:46:47Z'}], containerStatuses: [{name: cluster-node-tuning-operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-10T09:46:47Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189bb264d0cf7b8e, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T09:05:12Z', lastTimestamp: '2026-03-10T09:05:12Z', count: 1, source: {component: kubelet}}
  - {apiVersion: v1, kind: Pod, metadata: {name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports, creationTimestamp: '2026-03-09T16:20:00Z', labels: {app: exporter}, ownerReferences: [{kind: ReplicaSet, name: exporter-7f6b5c4d8, controller: true}]}, spec: {nodeName: worker-0, containers: [{name: exporter, image: 'registry.example.com/ocp/release@sha256:0ccb0288d00125b434e93f36a4975eecaa86345c4e1d55c16a156e8d93aa5a84'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-09T16:20:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}], containerStatuses: [{name: exporter, ready: false, restartCount: 240, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=exporter-7f6b5c4d8-l9p2x_team-reports(002afc23-6561-4e41-8bee-3862e651441c)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: exporter-7f6b5c4d8-l9p2x.189b7c39f6855ab9, namespace: team-reports}, involvedObject: {kind: Pod, name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports}, type: Warning, reason: BackOff, message: Back-off restarting failed container exporter in pod exporter-7f6b5c4d8-l9p2x_team-reports(002afc23-6561-4e41-8bee-3862e651441c), firstTimestamp: '2026-03-09T16:20:00Z', lastTimestamp: '2026-03-10T11:58:13Z', count: 4720, source: {component: kubelet}}
logs:
  openshift-cluster-node-tuning-operator/cluster-node-tuning-operator-6f8c5d7b4-w9j3k/cluster-node-tuning-operator: |
    2026-03-10T09:47:11.200257189Z E0310 09:47:11.200257       1 controller.go:821] not all 3 Nodes in MCP worker agree on bootcmdline: skew_tick=1 nohz=on rcu_nocbs=2-7 isolcpus=managed_irq,2-7
    2026-03-10T09:47:11.201143480Z I0310 09:47:11.201143       1 status.go:361] 1/6 Profiles with bootcmdline conflict
    2026-03-10T10:57:46.290733244Z E0310 10:57:46.290733       1 controller.go:821] not all 3 Nodes in MCP worker agree on bootcmdline: skew_tick=1 nohz=on rcu_nocbs=2-7 isolcpus=managed_irq,2-7
    2026-03-10T10:57:46.291177936Z I0310 10:57:46.291177       1 status.go:361] 1/6 Profiles with bootcmdline conflict
    2026-03-10T11:57:53.711873124Z E0310 11:57:53.711873       1 controller.go:821] not all 3 Nodes in MCP worker agree on bootcmdline: skew_tick=1 nohz=on rcu_nocbs=2-7 isolcpus=managed_irq,2-7
    2026-03-10T11:57:53.712425116Z I0310 11:57:53.712425       1 status.go:361] 1/6 Profiles with bootcmdline conflict
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T11:30:45.222928731Z E0310 11:30:45.222928       1 handlers.go:164] failed to send GET request for "netobserv-plugin" plugin: context canceled
  team-reports/exporter-7f6b5c4d8-l9p2x/exporter: |
    2026-03-10T11:57:08.083604588Z FATAL: relation "daily_totals" does not exist
expect:
  states: ["unhealthy"]
  evidence: ["agree on bootcmdline", "bootcmdline conflict"]
  cause_words: "(?i)bootcmdline|kernel (argument|parameter|command)|CPU (count|topolog)|boot (parameter|argument)"
  consequences: ["node-tuning"]
  max_causes: 1
