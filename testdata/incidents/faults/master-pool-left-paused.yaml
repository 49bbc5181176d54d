cause: "The master pool was paused for a maintenance window and never unpaused, so the update cannot finish."
source: "openshift/machine-config-operator, pkg/operator/sync.go"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:c44b6c083d5c5acd31d962e347a199f163cf094816e5df38468b6b83790154c1'}}, status: {desired: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:c44b6c083d5c5acd31d962e347a199f163cf094816e5df38468b6b83790154c1'}, history: [{state: Partial, version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:c44b6c083d5c5acd31d962e347a199f163cf094816e5df38468b6b83790154c1', startedTime: '2026-03-10T07:30:00Z', verified: true}, {state: Completed, version: 4.18.9, image: 'registry.example.com/ocp/release:4.18.9-x86_64', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}, {state: Completed, version: 4.18.5, startedTime: '2025-10-14T08:00:00Z', completionTime: '2025-10-14T08:45:00Z', verified: false}], conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:30:00Z', reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T07:30:00Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.18.11: wait has exceeded 40 minutes for these operators: machine-config'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.18.11}]}}
  - {kind: MachineConfigPool, metadata: {name: master}, spec: {paused: true, configuration: {name: rendered-master-6e59c134d0526537747fbdc25058d4ba}}, status: {updatedMachineCount: 0, readyMachineCount: 0, conditions: [{type: Updated, status: 'False', lastTransitionTime: '2026-03-10T08:36:00Z'}, {type: Updating, status: 'False', lastTransitionTime: '2026-03-10T08:36:00Z', message: Pool is paused; will not update to rendered-master-6e59c134d0526537747fbdc25058d4ba}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:31:00Z', message: Working towards 4.18.11}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:48:00Z', reason: RequiredPoolsFailed, message: 'Unable to apply 4.18.11: error during syncRequiredMachineConfigPools: required MachineConfigPool master is paused and cannot sync until it is unpaused'}]}}
  - {kind: MachineConfigPool, metadata: {name: worker}, spec: {configuration: {name: rendered-worker-7bef484084e0d325f0d7105280306376}}, status: {configuration: {name: rendered-worker-7bef484084e0d325f0d7105280306376}, conditions: [{type: Updated, status: 'True', lastTransitionTime: '2026-03-10T09:05:00Z'}]}}
  - {kind: Node, metadata: {name: worker-0, annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-7bef484084e0d325f0d7105280306376, machineconfiguration.openshift.io/desiredConfig: rendered-worker-7bef484084e0d325f0d7105280306376}}}
  - {kind: Node, metadata: {name: worker-1, annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-7bef484084e0d325f0d7105280306376, machineconfiguration.openshift.io/desiredConfig: rendered-worker-7bef484084e0d325f0d7105280306376}}}
  - {kind: Node, metadata: {name: worker-2, annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-7bef484084e0d325f0d7105280306376, machineconfiguration.openshift.io/desiredConfig: rendered-worker-7bef484084e0d325f0d7105280306376}}}
  - {kind: Pod, metadata: {name: ingress-operator-6c8d7b9f5-mx2kq, namespace: openshift-ingress-operator}, status: {containerStatuses: [{name: ingress-operator, ready: true, restartCount: 3, state: {running: {startedAt: '2026-02-03T09:29:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-02-03T09:28:40Z'}}}]}}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T08:36:36.573742000Z I0310 08:36:36.573742       1 node_controller.go:1405] Pool master is paused and will not update.
    2026-03-10T08:41:41.335095000Z E0310 08:41:41.335095       1 drain_controller.go:152] error when evicting pods/"prometheus-k8s-0" -n "openshift-monitoring" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    2026-03-10T08:43:05.575884000Z I0310 08:43:05.575884       1 drain_controller.go:182] node worker-0: operation successful; applying completion annotation
    2026-03-10T11:55:10.788844000Z I0310 11:55:10.788844       1 node_controller.go:1405] Pool master is paused and will not update.
  openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
    2026-03-10T11:21:07.721605000Z E0310 11:21:07.721605       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T08:12:50.722619000Z [ERROR] plugin/errors: 2 updates.example.com. AAAA: read udp 10.128.2.13:41877->192.0.2.53:53: i/o timeout
expect:
  states: ["unhealthy", "updating"]
  evidence: ["is paused"]
  cause_words: "(?i)paus"
  consequences: ["version"]
  max_causes: 1
