id: node-lost-in-reboot
title: A node never came back from the reboot for its new configuration
component: machine-config
severity: error
role: failure
reach: node
explanation: >-
  The machine-config daemon drained the node and rebooted it into a new config, and its kubelet has
  not reported since. The node is not ready, and its pool waits for it. The reason is on the node,
  in how far the boot got, and the API cannot show it.
remediation: |
  See what the node was moving to:
  $ oc describe node {{ node }}
  Open the machine's console, and start it if it is off. If it has booted, run `systemctl --failed` and `journalctl -b` there, and add that journal to the input. If the new OS does not boot, choose the previous entry in the boot menu. Do not reboot other nodes of the pool meanwhile.
inputs:
  nodes: {objects: Node}
for_each: {node: nodes}
let:
  ready: node.condition("Ready")
  cordon: node.spec.taints.filter(t, t.key == "node.kubernetes.io/unschedulable").first()
when:
  - node.machine_config("state") in ["Working", "Rebooting"]
  - ready.status == "Unknown" && lasted(ready, "30m")
  # A node that was lost before or during its drain was never rebooted.
  - node.machine_config("desiredDrain") == node.machine_config("lastAppliedDrain")
  - '!(age(cordon.timeAdded) < age(ready))'
message: "{{ node.control_plane() ? 'Control-plane node' : 'Node' }} {{ node }} has not been ready {{ for_how_long(ready) }}, on its way to {{ node.machine_config('desiredConfig') }}: {{ ready.message.orValue(ready.reason) }}"
evidence: ready
explains: [node-not-ready]
cases:
  - name: silent for an hour
    objects:
      - kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/desiredConfig: rendered-worker-2}}
        spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T10:55:00Z"}]}
        status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: found
    says: rendered-worker-2
  - name: eight minutes into the reboot
    objects:
      - kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Working}}
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:52:00Z"}]}
    expect: clear
  - name: no update was at work on it
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2
        spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T10:55:00Z"}]}
        status:
          conditions:
            - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:00:00Z"}
    expect: clear
  - name: its drain never finished
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2
            machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-2
        spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T10:55:00Z"}]}
        status:
          conditions:
            - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:00:00Z"}
    expect: clear
  - name: it was lost before it was cordoned
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2
        spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2024-03-05T11:20:00Z"}]}
        status:
          conditions:
            - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-03-05T11:00:00Z"}
    expect: clear
