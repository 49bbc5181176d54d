id: conntrack-table-full
title: A node's connection tracking table is full, so it drops new connections
component: node
severity: warning
explanation: >-
  The kernel tracks every connection that passes the node, and has no room for more. It drops the
  first packet of each new one, so clients of the routers and services on that node time out at random.
remediation: |
  Compare the number of entries with the limit, and see who holds them:
  $ oc debug node/{{ hit.node }} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
  $ oc debug node/{{ hit.node }} -- chroot /host head -200 /proc/net/nf_conntrack
  Stop the workload that floods it, spread the load over more nodes, or raise net.netfilter.nf_conntrack_max with a Tuned profile.
signature:
  pattern: 'nf_conntrack: table full, dropping packet'
  in: [{unit: kernel}]
  at_least: 2
inputs:
  timeouts: {pattern: ['i/o timeout', 'Client\.Timeout', 'context deadline exceeded'], in: [{kind: ClusterOperator}]}
when: hit.active
severity_when:
  error: timeouts.seen().exists(h, h.trouble() == "error")
explains: [connection-times-out, dns-server-unreachable, node-pods-unreachable, ingress-canary-failing, "*-route-unreachable"]
cases:
  - name: packets are dropped, and the console times out
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: context deadline exceeded}]}}
    files:
      journal.log: |
        Mar 05 11:58:00 worker-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
        Mar 05 11:59:00 worker-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
    expect: found
    severity: error
  - name: one burst, hours ago
    files:
      journal.log: |
        Mar 05 08:00:00 worker-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
        Mar 05 08:00:05 worker-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
        Mar 05 11:59:00 worker-a kernel: device eth0 entered promiscuous mode
    expect: clear
