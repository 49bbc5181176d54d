id: node-config-degraded
title: The machine-config daemon cannot apply a node's configuration
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon on the node hit an error while it checked or applied the node's machine config, and
  marked the node as degraded. It keeps trying, and the node's pool waits for it.
remediation: |
  Read the daemon's log on that node, around the error:
  $ oc -n openshift-machine-config-operator logs {{ daemon_pod }} -c machine-config-daemon --tail=100
  Correct the MachineConfig or the node's state that the error names. The daemon retries within minutes, and the pool then goes on.
inputs:
  nodes: {objects: Node}
  marks:
    pattern: 'Marking (?:Degraded|Unreconcilable) due to: (?<reason>.*)'
    in: [{logs: openshift-machine-config-operator, container: machine-config-daemon}]
    cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
    # A daemon that stays degraded says so every minute.
    at_least: 2
    quiet_after: 3m
  daemons: {objects: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-*}
  reports: {objects: MachineConfigNode}
for_each: {node: '((nodes + reports.seen()).map(n, n.metadata.name) + marks.seen().filter(h, h.node != null).map(h, h.node)).distinct()'}
let:
  own: nodes.named(node).seen().first()
  is_marked: own.machine_config("state") in ["Degraded", "Unreconcilable"]
  logged: marks.seen().filter(h, !is_marked && h.active && h.node == node)
  reported: reports.named(node).seen().filter(r, r.is("NodeDegraded") && own.machine_config("state") != "Done").map(r, r.condition("NodeDegraded"))
  reason: 'is_marked ? own.machine_config("reason").orValue("") : logged.first().captures.reason.orValue(reported.first().message)'
  daemon_pod: daemons.on(node).seen().first()
when: is_marked || logged.size() > 0 || reported.size() > 0
key: "{{ reason.split('rendered-').first().generalised().extract('^[A-Za-z ]+') }}"
split_by: reason.gist()
message: "Node {{ node }} is {{ is_marked ? own.machine_config('state') : 'Degraded' }}: {{ reason.innermost() }}"
subjects: 'own != null ? own : "Node/" + node'
evidence: [own.machine_config("reason"), logged, reported]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/writer.go, text: 'Marking Degraded due to:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/writer.go, text: 'Marking Unreconcilable due to:'}
cases:
  - name: an error that no rule knows
    objects:
      - kind: Node
        metadata:
          name: worker-a
          annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: the moon is full}
      - {kind: Pod, metadata: {name: machine-config-daemon-k4d9w, namespace: openshift-machine-config-operator}, spec: {nodeName: worker-a}}
    expect: found
    says: the moon is full
  - name: a node that is working on its update
    objects:
      - {kind: Node, metadata: {name: worker-a, annotations: {machineconfiguration.openshift.io/state: Working}}}
    expect: clear
  - name: only the log has it
    objects:
      - {kind: Pod, metadata: {name: machine-config-daemon-x7k2p, namespace: openshift-machine-config-operator}, spec: {nodeName: worker-a}}
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: the moon is full
        2024-03-05T11:59:15.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: the moon is full
    expect: found
    says: 'the moon is full'
  - name: only its MachineConfigNode has it
    objects:
      - &report {kind: MachineConfigNode, metadata: {name: worker-a}, status: {conditions: [{type: NodeDegraded, status: "True", message: Node worker-a upgrade failure. the moon is full}]}}
    expect: found
    says: the moon is full
  - name: the node has finished since that report
    objects: [*report, {kind: Node, metadata: {name: worker-a, annotations: {machineconfiguration.openshift.io/state: Done}}}]
    expect: clear
