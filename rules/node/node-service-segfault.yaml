id: node-service-segfault
title: A system service on a node crashed with a segmentation fault
component: node
severity: error
reach: node
explanation: >-
  The kernel killed one of the programs that the node depends on for an invalid memory access.
  systemd usually restarts it, and its work is interrupted each time. A segfault is a defect in the
  program or a library, which its core dump locates.
remediation: |
  See how often it happens, and whether a core was kept:
  $ oc debug node/{{ hit.node }} -- chroot /host coredumpctl list
  Send the core and a sosreport to support. If different programs crash on this node alone, test its memory.
signature:
  pattern: '\b(?<program>kubelet|crio|conmon|runc|crun|systemd|NetworkManager|ovs-vswitchd|ovsdb-server|ovn-controller|ovn-northd|etcd|pluto|rpm-ostree)\[\d+\]:? (segfault at|general protection)'
  in: [{unit: kernel}]
  per: [program]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  # The kernel's ring buffer has no dates, and may reach back months.
  info: is_ready && hit.last_seen == null
  warning: is_ready
key: "{{ hit.captures.program }}"
cases:
  - name: Open vSwitch crashes
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kernel: ovs-vswitchd[4100]: segfault at 8 ip 000055d1 sp 00007ffc error 4 in ovs-vswitchd[55d1+400]
    expect: found
  - name: an application crashes
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: shop[4100]: segfault at 8 ip 000055d1 sp 00007ffc error 4 in shop[55d1+400]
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
        [ 4100.123456] ovs-vswitchd[4100]: segfault at 8 ip 000055d1 sp 00007ffc error 4 in ovs-vswitchd[55d1+400]
    expect: found
    severity: info
