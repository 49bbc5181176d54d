id: etcd-clock-drift
title: The clocks of the control-plane nodes disagree
component: etcd
severity: warning
explanation: >-
  etcd members compare their clocks, and find more than a second between them. Time synchronisation
  is not working on at least one node. Leases then expire at the wrong time, and new certificates and
  tokens are rejected as not yet valid.
remediation: |
  On each control-plane node, see whether chrony has a source and how far off it is:
  $ oc debug node/{{ hit.node }} -- chroot /host chronyc tracking
  $ oc debug node/{{ hit.node }} -- chroot /host chronyc sources
  Give the nodes an NTP server that they can reach, through a MachineConfig for /etc/chrony.conf.
signature:
  pattern: ['prober found high clock drift', 'the clock difference against peer \S+ is too high']
  in: [{logs: openshift-etcd}]
  at_least: 2
  within: 5m
when: hit.active
explains: [certificate-not-yet-valid]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/api/rafthttp/probing_status.go, text: 'prober found high clock drift'}
  - {repo: openshift/etcd, release: openshift-4.8, file: etcdserver/api/rafthttp/probing_status.go, text: 'the clock difference against peer %s is too high'}
cases:
  - name: a peer is a minute off
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"b2","clock-drift":"1m2s"}
        2024-03-05T11:58:30.000000000Z {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"b2","clock-drift":"1m2s"}
    expect: found
  - name: chrony corrected it after a boot
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T09:00:00.000000000Z W | rafthttp: the clock difference against peer b2 is too high [1.4s > 1s]
        2024-03-05T09:00:30.000000000Z W | rafthttp: the clock difference against peer b2 is too high [1.4s > 1s]
    expect: clear
