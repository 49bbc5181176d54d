id: etcd-leader-changes-often
title: etcd keeps electing new leaders
component: etcd
severity: warning
role: failure
explanation: >-
  A member calls an election when the leader's heartbeats do not reach it in time, and no write
  succeeds until the election is over. Outside a rollout this should hardly happen. It shows that the
  leader's disk, or the network between the control-plane nodes, stalls.
remediation: |
  Read what the members logged just before each election:
  $ oc -n openshift-etcd logs -l app=etcd -c etcd --since=15m --tail=-1 --prefix
  Compare etcd_disk_wal_fsync_duration_seconds (99th percentile below 10 ms) with etcd_network_peer_round_trip_time_seconds (below 50 ms), and repair the one that is high.
signature:
  pattern: ['elected leader \w+ at term', 'changed leader from \w+ to', 'Detected leader change increase of']
  in: [{logs: openshift-etcd}, {operator: etcd, source: event}]
  # A rollout causes up to three, and a member that starts logs the current leader.
  at_least: 6
  within: 15m
when:
  - cluster.failing || !(cluster.changing || cluster.installing)
  - lasted(cluster.installed, "30m")
sources:
  - {repo: openshift/etcd, release: openshift-4.16, file: raft/node.go, text: 'elected leader %x at term'}
  - {repo: openshift/etcd, release: openshift-4.16, file: raft/node.go, text: 'changed leader from %x to'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/metriccontroller/fsync_controller.go, text: 'Detected leader change increase of'}
cases:
  - name: six elections in six minutes
    logs: &logs
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:53:00.000000000Z raft.node: a1 elected leader b2 at term 40
        2024-03-05T11:54:00.000000000Z raft.node: a1 elected leader b2 at term 40
        2024-03-05T11:55:00.000000000Z raft.node: a1 elected leader b2 at term 40
        2024-03-05T11:56:00.000000000Z raft.node: a1 elected leader b2 at term 40
        2024-03-05T11:57:00.000000000Z raft.node: a1 elected leader b2 at term 40
        2024-03-05T11:58:00.000000000Z raft.node: a1 elected leader b2 at term 40
    expect: found
  - name: a rollout
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:53:00.000000000Z raft.node: a1 elected leader b2 at term 7
        2024-03-05T11:55:00.000000000Z raft.node: a1 elected leader b2 at term 7
        2024-03-05T11:57:00.000000000Z raft.node: a1 elected leader b2 at term 7
    expect: clear
  - name: in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: *logs
    expect: clear
  - name: just after the install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - {state: Completed, version: 4.14.1, startedTime: "2024-03-05T11:00:00Z", completionTime: "2024-03-05T11:45:00Z"}
    logs: *logs
    expect: clear
