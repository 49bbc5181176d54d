id: node-left-cordoned
title: A node was left cordoned
component: node
severity: error
explanation: >-
  The node is ready but marked unschedulable (SchedulingDisabled), and no machine config update is
  at work on it. It takes no new pods, and counts as unavailable when its pool next updates.
remediation: |
  See since when, and which client set it:
  $ oc get node {{ node }} -o yaml --show-managed-fields
  If its maintenance is over, run `oc adm uncordon {{ node }}`.
inputs:
  nodes: {objects: Node}
  unplaced:
    pattern: 'node\(s\) were unschedulable'
    in: [{kind: Pod, namespace: openshift-*, source: condition}]
for_each: {node: nodes}
let:
  cordoned: node.spec.taints.filter(t, t.key == "node.kubernetes.io/unschedulable").first().timeAdded
  # In an update, pods also wait for the nodes that it cordons.
  waiting: unplaced.seen().filter(h, !cluster.changing && is_platform(h.namespace) && lasted(h.first_seen, "10m"))
when:
  - node.spec.unschedulable && node.ready()
  - node.machine_config("state") == "Done" || (node.machine_config("state") == null && !cluster.changing)
  - node.machine_config("currentConfig") == node.machine_config("desiredConfig")
  # The autoscaler cordons a node that it is about to remove.
  - '!node.spec.taints.exists(t, t.key == "ToBeDeletedByClusterAutoscaler")'
  - lasted(cordoned, "30m") || waiting.size() > 0
severity_when:
  warning: waiting.size() == 0
message: "Node {{ node }} has been cordoned {{ for_how_long(cordoned) }}{{ waiting.size() > 0 ? ', and ' + waiting.first().where + ' has nowhere to run' : '' }}"
evidence: [node.spec.unschedulable, waiting]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go, text: 'node(s) were unschedulable'}
cases:
  - name: cordoned for days
    objects:
      - &node
        kind: Node
        metadata: {name: node-a}
        spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-01T00:00:00Z"}]}
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: found
    severity: warning
  - name: a platform pod needs the node
    objects:
      - *node
      - kind: Pod
        metadata: {name: router-1, namespace: openshift-ingress}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 node(s) were unschedulable."}]}
    expect: found
    severity: error
  - name: an update is draining it
    objects:
      - kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Working}}
        spec: {unschedulable: true}
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
  - name: it is schedulable
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    expect: clear
  - name: its update is about to begin
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2
        spec:
          unschedulable: true
          taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-01T00:00:00Z"}]
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
  - name: the autoscaler is removing it
    objects:
      - kind: Node
        metadata: {name: node-a}
        spec: {unschedulable: true, taints: [{key: ToBeDeletedByClusterAutoscaler}]}
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
  - name: it was cordoned five minutes ago
    objects:
      - kind: Node
        metadata: {name: node-a}
        spec:
          unschedulable: true
          taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T11:55:00Z"}]
        status: {conditions: [{type: Ready, status: "True"}]}
    expect: clear
