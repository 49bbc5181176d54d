id: node-neighbour-table-full
title: A node's ARP table overflows
component: node
severity: error
explanation: >-
  The kernel's neighbour table is full, so the node cannot learn more MAC addresses and drops
  packets to new peers. It talks to more addresses on its links than the table's limit allows.
remediation: |
  Compare the table's size with its limit on the node:
  $ sysctl net.ipv4.neigh.default.gc_thresh3 net.ipv6.neigh.default.gc_thresh3
  Raise gc_thresh2 and gc_thresh3 with a Tuned profile.
signature:
  pattern: 'neighbou?r table overflow'
  in: [{unit: kernel}]
  at_least: 3
only_if_failing: true
when: hit.last_seen != null
sources:
  - {repo: gregkh/linux, release: v6.1.195, file: net/core/neighbour.c, text: 'neighbor table overflow'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:57:00 node-a kernel: neighbour: arp_cache: neighbor table overflow!
        Mar 05 11:58:00 node-a kernel: neighbour: arp_cache: neighbor table overflow!
        Mar 05 11:59:00 node-a kernel: neighbour: arp_cache: neighbor table overflow!
    expect: found
  - name: the lines have no dates
    files:
      nodes/node-a/dmesg: |
        [ 4100.123456] neighbour: arp_cache: neighbor table overflow!
        [ 4101.123456] neighbour: arp_cache: neighbor table overflow!
        [ 4102.123456] neighbour: arp_cache: neighbor table overflow!
    expect: clear
  - name: it happened once
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: neighbour: arp_cache: neighbor table overflow!
    expect: clear
