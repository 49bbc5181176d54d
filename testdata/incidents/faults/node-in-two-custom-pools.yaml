cause: "worker-1 has both the infra and the storage role, each with its own pool; the controller refuses to manage a node in two custom pools, so it never gets the new configuration."
source: "openshift/machine-config-operator, pkg/helpers/helpers.go"
objects:
  - {kind: Node, metadata: {name: worker-1, labels: {node-role.kubernetes.io/infra: '', node-role.kubernetes.io/storage: ''}}}
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: infra, creationTimestamp: '2026-03-10T08:50:00Z'}, spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}, configuration: {name: rendered-infra-2aab0fc83c17b6839ca5db9336e9296b}}, status: {configuration: {name: rendered-infra-2aab0fc83c17b6839ca5db9336e9296b}, machineCount: 0, readyMachineCount: 0, updatedMachineCount: 0, degradedMachineCount: 0, conditions: [{type: Updated, status: 'True', lastTransitionTime: '2026-03-10T08:51:00Z'}, {type: Updating, status: 'False', lastTransitionTime: '2026-03-10T08:51:00Z'}, {type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T08:51:00Z'}]}}
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: storage, creationTimestamp: '2026-03-10T08:50:00Z'}, spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/storage: ''}}, configuration: {name: rendered-storage-2b7c0b16465dce42de806f7a519de301}}, status: {configuration: {name: rendered-storage-2b7c0b16465dce42de806f7a519de301}, machineCount: 0, readyMachineCount: 0, updatedMachineCount: 0, degradedMachineCount: 0, conditions: [{type: Updated, status: 'True', lastTransitionTime: '2026-03-10T08:51:00Z'}, {type: Updating, status: 'False', lastTransitionTime: '2026-03-10T08:51:00Z'}, {type: Degraded, status: 'False', lastTransitionTime: '2026-03-10T08:51:00Z'}]}}
  - {kind: MachineConfigPool, metadata: {name: worker}, status: {machineCount: 2, readyMachineCount: 2, updatedMachineCount: 2}}
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: 50-storage-multipath, creationTimestamp: '2026-03-10T08:52:00Z', labels: {machineconfiguration.openshift.io/role: storage}}, spec: {kernelArguments: [rd.multipath=default]}}
  - {kind: Pod, metadata: {name: ingress-operator-6c8d7b9f5-mx2kq, namespace: openshift-ingress-operator}, status: {containerStatuses: [{name: ingress-operator, ready: true, restartCount: 3, state: {running: {startedAt: '2026-02-03T09:29:00Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-02-03T09:28:40Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T08:53:16.728686000Z W0310 08:53:16.728686       1 node_controller.go:1120] can't get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T08:53:16.733089000Z E0310 08:53:16.733089       1 node_controller.go:668] error finding pools for node worker-1: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T09:40:20.255449000Z W0310 09:40:20.255449       1 node_controller.go:1120] can't get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T09:40:20.259475000Z E0310 09:40:20.259475       1 node_controller.go:668] error finding pools for node worker-1: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T10:50:29.489535000Z W0310 10:50:29.489535       1 node_controller.go:1120] can't get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T10:50:29.496703000Z E0310 10:50:29.496703       1 node_controller.go:668] error finding pools for node worker-1: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T11:45:11.627488000Z W0310 11:45:11.627488       1 node_controller.go:1120] can't get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T11:45:11.630004000Z E0310 11:45:11.630004       1 node_controller.go:668] error finding pools for node worker-1: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T11:58:11.324074000Z W0310 11:58:11.324074       1 node_controller.go:1120] can't get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node
    2026-03-10T11:58:11.326453000Z E0310 11:58:11.326453       1 node_controller.go:668] error finding pools for node worker-1: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
  openshift-machine-config-operator/machine-config-daemon-wx1kq/machine-config-daemon: |
    2026-03-10T11:50:27.265122000Z E0310 11:50:27.265122       1 daemon.go:1410] error getting the primary pool for node: node worker-1 belongs to 2 custom roles, cannot proceed with this Node
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:33.513014000Z ts=2026-03-10T11:33:33.513Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
expect:
  states: ["unhealthy", "healthy"]
  evidence: ["belongs to 2 custom roles"]
  cause_words: "(?i)(two|2|multiple|more than one|several|both).{0,40}(pool|role)"
  max_causes: 1
