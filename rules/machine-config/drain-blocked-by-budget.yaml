id: drain-blocked-by-budget
title: A pod disruption budget blocks a node's drain
component: machine-config
severity: error
proves_harm: true
explanation: >-
  The drain must evict this pod, and the API refuses because its PodDisruptionBudget allows no
  further disruption. The eviction is retried without end. Until the workload has a healthy replica
  to spare, the node stays cordoned and does not update.
remediation: |
  See what the budget demands, and whether the other replicas are healthy:
  $ oc -n {{ project }} get poddisruptionbudgets
  $ oc -n {{ project }} get pods -o wide
  Repair the replicas that are not ready, add one, or relax the budget. The drain then continues by itself.
  DANGER: `oc -n {{ project }} delete pod {{ hit.captures.pod }}` bypasses the budget, and can cost the application data or quorum. Never do it to an etcd guard pod.
signature:
  pattern: 'error when evicting pod(s/| )"(?<pod>[^"]+)"( -n "(?<namespace>[^"]+)")?( \(will retry after \w+\))?: Cannot evict pod as it would violate'
  in: [{logs: openshift-machine-config-operator}, {logs: openshift-machine-api}, {operator: machine-config}]
  per: [namespace, pod]
inputs:
  pods: {objects: Pod}
  nodes: {objects: Node}
  budgets: {objects: PodDisruptionBudget}
  pools: {objects: MachineConfigPool}
  timeouts: {pattern: ['failed to drain node', 'drain exceeded timeout'], in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]}
let:
  pod: pods.named(hit.captures.pod).seen().filter(p, hit.captures.namespace in [null, p.metadata.namespace]).first()
  project: hit.captures.namespace.orValue(pod.metadata.namespace)
  covering: budgets.within(project).seen().filter(b, pod == null || b.spec.selector.selects(pod))
  blocking: covering.filter(b, b.status.disruptionsAllowed == 0)
  # A daemon drains its own node. The controller does not say which one it means.
  node: 'pod.spec.nodeName.orValue(hit.kind == "Node" ? hit.node : null)'
  cordoned: nodes.seen().filter(n, n.spec.unschedulable && node in [null, n.metadata.name])
  cordon_times: cordoned.map(n, n.spec.taints.filter(t, t.key == "node.kubernetes.io/unschedulable").first().timeAdded)
  # A pool that has not finished one node in an hour has been on this drain all along.
  is_first_and_stuck: pools.seen().exists(p, cordoned.exists(n, n.pool() == p.metadata.name) && p.status.updatedMachineCount == 0 && p.is("Updating") && age(p.condition("Updating")) > duration("1h"))
  is_long: is_first_and_stuck || (node != null && cordon_times.exists(t, age(t) > duration("1h"))) || (hit.count >= 100 && lasted(hit.first_seen, "45m"))
  has_timed_out: timeouts.seen().exists(h, h.active)
when:
  - hit.active
  - nodes.seen().size() == 0 || cordoned.size() > 0 || has_timed_out
  - covering.size() == 0 || blocking.size() > 0
severity_when:
  # Every drain waits on a budget for some minutes, while a replica starts elsewhere.
  info: '!has_timed_out && cordoned.size() > 0 && cordon_times.all(t, !lasted(t, "20m"))'
  warning: '!has_timed_out && !cluster.failing && !is_long'
split_by:
  - project
  - >-
    pod != null && blocking.size() > 0 ? blocking.first().metadata.name : hit.captures.pod.extract('^(.+-guard)-').orValue(hit.captures.pod.stem())
message: >-
  Pod {{ project }}/{{ hit.captures.pod }} cannot be evicted from {{ node.orValue("its node") }}:
  {{ pod != null && blocking.size() > 0 ? "the disruption budget " + blocking.first().metadata.name : "its disruption budget" }} forbids it
subjects: 'node != null ? "Node/" + node : cordoned.size() > 0 ? cordoned : [hit]'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/drain.go, text: 'failed to drain node'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/drain/drain_controller.go, text: 'drain exceeded timeout'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/k8s.io/kubectl/pkg/drain/drain.go, text: 'error when evicting pods/%q -n %q (will retry after'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/registry/core/pod/storage/eviction.go, text: 'Cannot evict pod as it would violate'}
cases:
  - name: the drain has timed out on a budget
    objects:
      - &node
        kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: node-a after 1 hour'
      - &pod {kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}}, spec: {nodeName: node-a}}
      - &budget {kind: PodDisruptionBudget, metadata: {name: db, namespace: shop}, spec: {selector: {matchLabels: {app: db}}}, status: {disruptionsAllowed: 0}}
    logs: &logs
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    expect: found
    severity: error
    says: "shop/db-0 cannot be evicted from node-a: the disruption budget db"
  - name: the pool has been on its first node for two hours
    objects:
      - {kind: Node, metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-2}}, spec: {unschedulable: true}}
      - {kind: MachineConfigPool, metadata: {name: worker}, status: {updatedMachineCount: 0, conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z"}]}}
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error when evicting pod "db-0" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    expect: found
    severity: error
  - name: the drain began five minutes ago
    objects:
      - {kind: Node, metadata: {name: node-a}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T11:55:00Z"}]}}
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    expect: found
    severity: info
  - name: the drain has since finished
    objects:
      - {kind: Node, metadata: {name: node-a}}
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    expect: clear
  - name: the refusals stopped hours ago
    at: "2024-03-05T14:00:00Z"
    objects: [*node, *pod, *budget]
    logs: *logs
    expect: clear
  - name: the budget has room again
    objects:
      - *node
      - *pod
      - {kind: PodDisruptionBudget, metadata: {name: db, namespace: shop}, spec: {selector: {matchLabels: {app: db}}}, status: {disruptionsAllowed: 1}}
    logs: *logs
    expect: clear
  - name: the drain began half an hour ago
    objects:
      - {kind: Node, metadata: {name: node-a}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T11:30:00Z"}]}}
      - *pod
      - *budget
    logs: *logs
    expect: found
    severity: warning
