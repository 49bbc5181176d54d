id: node-kernel-stall
title: A node's kernel reports a lock-up
component: node
severity: error
role: failure
reach: node
explanation: >-
  A CPU or a task made no progress for many seconds, which the kernel logs as a soft or hard lockup,
  an RCU stall or a hung task. Whatever waits for it stalls too, the kubelet's heartbeats and etcd
  included. The call trace after the message shows where it was stuck.
remediation: |
  Read the trace:
  $ oc adm node-logs {{ hit.node }} --grep='lockup|LOCKUP|blocked for more|Call Trace'
  A task that is blocked in file system or NFS code points at that storage. For a stuck CPU in a virtual machine, check that the host is not overcommitted. Reboot a node that stays hung.
signature:
  pattern:
    - 'soft lockup - CPU#\d+ stuck'
    - 'Watchdog detected hard LOCKUP'
    - 'rcu_\w+ (self-)?detected stalls? on CPU'
    - 'blocked for more than \d+ seconds'
  in: [{unit: kernel}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  # The kernel's ring buffer has no dates, and may reach back months.
  info: is_ready && hit.last_seen == null
  warning: is_ready
explains: [pleg-not-healthy, crio-name-reserved]
cases:
  - name: a CPU is stuck
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 44s! [crio:4100]
    expect: found
  - name: the watchdog is only set up
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: found
    severity: warning
  - name: an undated line on a ready node
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      nodes/node-a/dmesg: |
        [ 4100.123456] watchdog: BUG: soft lockup - CPU#3 stuck for 44s! [crio:4100]
    expect: found
    severity: info
