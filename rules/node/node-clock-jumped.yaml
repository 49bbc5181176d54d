id: node-clock-jumped
title: A node's clock jumped
component: node
severity: warning
explanation: >-
  chronyd found the node's clock wrong by minutes or more, or saw something else move it.
  Certificates and tokens look expired or not yet valid to a node with the wrong time, and leases
  end early.
remediation: |
  See the time sources and the present offset:
  $ oc debug node/{{ hit.node }} -- chroot /host chronyc tracking
  $ oc debug node/{{ hit.node }} -- chroot /host chronyc sources
  Give the node a reachable NTP server, correct its hardware clock, and turn off time synchronization by the hypervisor.
signature:
  pattern: ['System clock (wrong|was stepped) by -?\d{3,}\.', '(Backward|Forward) time jump detected']
  in: [{unit: chronyd}]
sources:
  - {repo: mlichvar/chrony, release: "4.5", file: reference.c, text: 'System clock wrong by'}
  - {repo: mlichvar/chrony, release: "4.5", file: sched.c, text: 'Backward time jump detected'}
cases:
  - name: an hour off
    files:
      node.journal: |
        Mar 05 11:59:00 node-a chronyd[4]: System clock wrong by -3601.204 seconds
    expect: found
  - name: a small step at boot
    files:
      node.journal: |
        Mar 05 11:59:00 node-a chronyd[4]: System clock was stepped by 1.204 seconds
    expect: clear
