id: node-program-aborts
title: A node is down, and a program on it ended with a fatal error
component: node
severity: error
role: symptom
reach: node
explanation: >-
  The node is not ready, and its journal has a fatal error from about when that began, or later. No
  rule knows this error, but it is the best lead to what keeps the node down.
remediation: |
  Read the journal around that line, over SSH or the console if the kubelet does not answer:
  $ oc adm node-logs {{ hit.node }} --grep='fatal|EMER|panic|Failed' --tail=100
signature:
  pattern: ['\blevel=fatal\b', '\|EMER\|', '^panic: ', '^fatal error: ']
  in: [{unit: "*"}]
inputs:
  nodes: {objects: Node}
let:
  node: nodes.named(hit.node).seen().first()
when:
  - hit.active && node.condition("Ready") != null && !node.ready()
  # An update reboots each node, and programs die untidily as it shuts down.
  - 'cluster.changing || cluster.installing ? lasted(node.condition("Ready"), "30m") : lasted(node.condition("Ready"), "2m")'
key: "{{ hit.unit }}"
explains: [node-not-ready, node-lost-in-reboot]
sources:
  - {repo: openvswitch/ovs, release: main, file: include/openvswitch/vlog.h, text: 'VLOG_LEVEL(EMER'}
cases:
  - name: a daemon aborts on a node that is down
    objects: [&down {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T10:00:00Z"}]}}]
    files: &journal
      node.journal: |
        Mar 05 11:59:00 node-a agent[7]: time="2024-03-05T11:59:00Z" level=fatal msg="the ring has no slot for this host"
        Mar 05 11:59:18 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:19 node-a kubenswrapper[7]: SyncLoop UPDATE
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
    expect: found
    says: the ring has no slot
  - name: the node is ready all the same
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z"}]}}]
    files: *journal
    expect: clear
  - name: the node went down a minute ago
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:59:00Z"}]}}]
    files: *journal
    expect: clear
