id: node-nic-hangs
title: A node's network card or its driver keeps hanging
component: node
severity: error
explanation: >-
  The kernel's watchdog finds that a transmit queue of the NIC has timed out, and the driver resets
  the card. The node drops off the network each time. The fault is in the NIC's driver, firmware or
  hardware, and often comes with a new kernel.
remediation: |
  On the node, note the driver and firmware, and search for them with the kernel's version:
  $ ethtool -i <interface>
  Update the firmware or boot the previous kernel. Turning off offloads with ethtool -K often avoids the hang.
signature:
  pattern:
    - 'NETDEV WATCHDOG: .*transmit queue \d+ timed out'
    - 'Detected (?:Hardware|Tx) Unit Hang'
    - 'tx_timeout recovery|TX timeout (?:detected|on queue)|: tx hang'
  in: [{unit: kernel}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
# One reset costs a ready node a few seconds.
when: '!is_ready || (hit.count >= 3 && hit.last_seen != null)'
sources:
  - {repo: gregkh/linux, release: v6.1.195, file: net/sched/sch_generic.c, text: 'NETDEV WATCHDOG: '}
  - {repo: gregkh/linux, release: v6.1.195, file: drivers/net/ethernet/intel/e1000e/netdev.c, text: 'Detected Hardware Unit Hang'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: NETDEV WATCHDOG: ens1f0 (ice): transmit queue 4 timed out
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: NETDEV WATCHDOG: ens1f0 (ice): transmit queue 4 timed out
    expect: clear
  - name: a ready node's card is reset again and again
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:53:00 node-a kernel: NETDEV WATCHDOG: ens1f0 (ice): transmit queue 4 timed out
        Mar 05 11:56:00 node-a kernel: NETDEV WATCHDOG: ens1f0 (ice): transmit queue 4 timed out
        Mar 05 11:59:00 node-a kernel: NETDEV WATCHDOG: ens1f0 (ice): transmit queue 4 timed out
    expect: found
    severity: warning
