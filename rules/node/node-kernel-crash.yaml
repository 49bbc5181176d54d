id: node-kernel-crash
title: A node's kernel crashed
component: node
severity: error
explanation: >-
  The kernel panicked or hit an oops, which stops the node or leaves it partly dead. The call trace
  after this line names the driver or subsystem that is at fault.
remediation: |
  Reset the node, and save the trace from the boot before:
  $ journalctl -k -b -1
  If it began with an update, boot the previous deployment. Enable kdump to capture the next crash.
signature:
  pattern:
    - 'Kernel panic - not syncing'
    - 'BUG: (?:kernel NULL pointer dereference|unable to handle (?:page fault|kernel))'
    - 'kernel BUG at \S+:\d+'
  in: [{unit: kernel}]
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
sources:
  - {repo: gregkh/linux, release: v6.1.195, file: kernel/panic.c, text: 'Kernel panic - not syncing'}
  - {repo: gregkh/linux, release: v6.1.195, file: arch/x86/mm/fault.c, text: 'BUG: kernel NULL pointer dereference'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: BUG: kernel NULL pointer dereference, address: 0000000000000008
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: BUG: kernel NULL pointer dereference, address: 0000000000000008
    expect: clear
  - name: one line among many, on a node that is down
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    files:
      node.journal: |
        Mar 05 11:58:10 node-a kernel: Command line: root=UUID=1a2b rw
        Mar 05 11:58:20 node-a systemd[1]: Reached target Slice Units.
        Mar 05 11:58:30 node-a systemd[1]: Reached target Swaps.
        Mar 05 11:58:40 node-a systemd[1]: Reached target Path Units.
        Mar 05 11:58:50 node-a systemd[1]: Listening on udev Control Socket.
        Mar 05 11:59:00 node-a kernel: BUG: kernel NULL pointer dereference, address: 0000000000000008
    expect: found
