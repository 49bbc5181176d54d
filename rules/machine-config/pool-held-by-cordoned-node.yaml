id: pool-held-by-cordoned-node
title: A cordoned node keeps its pool from updating
component: machine-config
severity: error
explanation: >-
  A pool takes only maxUnavailable nodes out of service at once, and a cordoned node counts as one,
  whoever cordoned it. Nodes that were cordoned outside the update use up that allowance, so the
  controller starts on no other node, and reports no error.
remediation: |
  See which nodes are out of service:
  $ oc get nodes
  $ oc get machineconfigpool {{ pool }}
  If its maintenance is over, run `oc adm uncordon {{ cordoned.first() }}`. In a worker pool you can raise spec.maxUnavailable instead.
inputs:
  pools: {objects: MachineConfigPool}
  nodes: {objects: Node, complete: true}
for_each: {pool: pools}
let:
  members: nodes.filter(n, n.pool() == pool.metadata.name)
  cordoned: members.filter(n, n.spec.unschedulable && n.ready() && lasted(n.spec.taints.filter(t, t.key == "node.kubernetes.io/unschedulable").first().timeAdded, "30m"))
when:
  - pool.is("Updating") && !pool.spec.paused && lasted(pool.condition("Updating"), "30m")
  - pool.status.updatedMachineCount < pool.status.machineCount
  - cordoned.size() > 0
  - members.all(n, n.machine_config("state") == "Done" && n.machine_config("currentConfig") == n.machine_config("desiredConfig"))
key: "{{ pool }}"
message: "Pool {{ pool }} is updating none of its nodes, while these are cordoned: {{ cordoned }}"
subjects: [pool, cordoned]
evidence: cordoned.map(n, n.spec.unschedulable)
explains: [node-left-cordoned]
cases:
  - name: nothing moves beside a cordoned node
    objects:
      - &pool
        kind: MachineConfigPool
        metadata: {name: worker}
        spec: {paused: false}
        status: {machineCount: 2, updatedMachineCount: 0, conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z"}]}
      - &node
        kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/currentConfig: rendered-worker-1, machineconfiguration.openshift.io/desiredConfig: rendered-worker-1}}
        spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-01T00:00:00Z"}]}
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: found
    says: node-a
  - name: the update cordoned it
    objects:
      - *pool
      - kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/desiredConfig: rendered-worker-2}}
        spec: {unschedulable: true}
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
  - name: the nodes were not collected
    objects:
      - *pool
    expect: not_checked
  - name: the pool is paused
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        spec: {paused: true}
        status:
          machineCount: 2
          updatedMachineCount: 0
          conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z"}]
      - *node
    expect: clear
  - name: every node has the config
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        spec: {paused: false}
        status:
          machineCount: 2
          updatedMachineCount: 2
          conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z"}]
      - *node
    expect: clear
  - name: no node is cordoned
    objects:
      - *pool
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-1
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
