id: node-not-ready
title: A node is not ready
component: node
severity: error
role: failure
reach: node
explanation: >-
  The node's kubelet has stopped reporting, or reports that it cannot run pods. Everything on the
  node is down with it. On a control-plane node that includes an etcd member and an API server.
remediation: |
  See what the node last said, and whether its machine is running:
  $ oc describe node {{ node }}
  $ oc adm node-logs {{ node }} -u kubelet -u crio --tail=200
  If the kubelet does not answer, use the console or SSH and run `systemctl status kubelet crio`. A machine that is off or hung must be started or replaced.
inputs:
  nodes: {objects: Node}
  returns:
    pattern: 'Recording event message for node" .*event="NodeReady"'
    cleared_by: 'Recording event message for node" .*event="NodeNotReady"'
    quiet_after: never
    in: [{unit: kubelet}]
  reports:
    pattern: 'The master nodes not ready: '
    in: [{kind: ClusterOperator}]
for_each: {node: nodes}
let:
  ready: node.condition("Ready")
  # An update reboots each node, and a new node takes a few minutes to get its network.
  expected: (node.machine_config("state") in ["Working", "Rebooting"] && !lasted(ready, "30m")) || !lasted(node.metadata.creationTimestamp, "10m")
  # One that also names other nodes would read as blaming them.
  report: reports.seen().filter(r, r.text.extract_all('node "([^"]+)" not ready').join(" ") == node.metadata.name).first()
when:
  - ready != null && !node.ready() && !expected
  # The autoscaler stops a machine before its Node is deleted.
  - lasted(ready, "15m") || !node.spec.taints.exists(t, t.key == "ToBeDeletedByClusterAutoscaler")
# A journal that was taken after the gather has the last word on its node.
recovered_when: returns.on(node).seen().exists(r, r.active && age(r.last_seen) < -duration("10m") && age(r.last_seen) > -duration("720h"))
severity_when:
  warning: cluster.clock_stated && !lasted(ready, "2m")
key: "{{ node.control_plane() ? 'control plane' : 'workers' }} {{ ready.reason }}"
message: "{{ node.control_plane() ? 'Control-plane node' : 'Node' }} {{ node }} has not been ready {{ for_how_long(ready) }}: {{ ready.message.orValue(ready.reason).orValue('no reason was captured') }}"
evidence: [ready, report]
since: ready
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/node/node_controller.go, text: 'The master nodes not ready: %s'}
cases:
  - name: the kubelet stopped reporting
    objects:
      - kind: Node
        metadata: {name: cp-a, creationTimestamp: "2024-01-01T00:00:00Z", labels: {node-role.kubernetes.io/master: ""}}
        status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: found
    says: Control-plane node cp-a
  - name: a later journal shows it back
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:00:00Z"}]}}
    files:
      node.journal: |
        Mar 05 13:00:00 node-a kubenswrapper[9]: I0305 13:00:00.000000 9 kubelet_node_status.go:581] "Recording event message for node" node="node-a" event="NodeReady"
    expect: clear
  - name: rebooting for an update
    objects:
      - kind: Node
        metadata: {name: cp-a, annotations: {machineconfiguration.openshift.io/state: Working}}
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:52:00Z"}]}
    expect: clear
  - name: the autoscaler is removing it
    objects:
      - {kind: Node, metadata: {name: node-a}, spec: {taints: [{key: ToBeDeletedByClusterAutoscaler}]}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:56:00Z"}]}}
    expect: clear
  - name: it missed a heartbeat a minute ago
    objects:
      - kind: Node
        metadata: {name: cp-a, creationTimestamp: "2024-01-01T00:00:00Z", labels: {node-role.kubernetes.io/master: ""}}
        status:
          conditions:
            - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:59:00Z"}
    expect: found
    severity: warning
  - name: the control-plane operators say so too
    objects:
      - kind: Node
        metadata: {name: cp-a}
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:00:00Z"}]}
      - kind: ClusterOperator
        metadata: {name: etcd}
        status: {conditions: [{type: Degraded, status: "True", message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'}]}
    expect: found
    says: The master nodes not ready
