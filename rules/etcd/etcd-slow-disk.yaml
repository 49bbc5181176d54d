id: etcd-slow-disk
title: The disk under etcd is too slow
component: etcd
severity: warning
reach: cluster
proves_harm: true
explanation: >-
  etcd must fsync its write-ahead log before it answers any write, which should take under 10 ms. Here
  the disk's latency is far above that. Heartbeats come late, leaders change, API requests time out,
  and controllers all over the cluster lose their leases and restart.
remediation: |
  See which members are affected, and what else uses the disk:
  $ oc -n openshift-etcd logs -l app=etcd -c etcd --since=10m --tail=-1 --prefix
  $ oc debug node/{{ hit.node }} -- chroot /host cat /proc/pressure/io
  In the metrics, the 99th percentile of etcd_disk_wal_fsync_duration_seconds should be below 10 ms. Give the control-plane nodes storage with more IOPS, or move /var/lib/etcd to a disk of its own, one node at a time. Stop snapshots and backups that share that storage.
signature:
  pattern: &slow
    - 'slow fdatasync'
    - 'wal: sync duration of'
    - 'failed to send out heartbeat on time'
    - 'etcd disk metrics exceeded known th?resholds'
    - '99th percentile (?:fsync|commit) durations'
  in: [{logs: openshift-etcd}, {operator: etcd}, {kind: "*", source: alert}]
  # Healthy members log one now and then.
  at_least: 3
  within: 10m
inputs:
  sustained: {pattern: *slow, in: [{logs: openshift-etcd}], at_least: 10, within: 15m, lasting: 5m}
when:
  # One stall makes a leader log a late heartbeat for each peer, several times over.
  - hit.source != "log" || !hit.text.contains("heartbeat") || age(hit.first_seen) - age(hit.last_seen) >= 20
  - hit.active
severity_when:
  error: >-
    hit.source == "condition" || (sustained.seen().exists(s, s.active) && (cluster.failing || !(cluster.installing || cluster.changing)))
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/storage/wal/wal.go, text: 'slow fdatasync'}
  - {repo: openshift/etcd, release: openshift-4.8, file: wal/wal.go, text: 'sync duration of'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/raft.go, text: 'failed to send out heartbeat on time'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/metriccontroller/fsync_controller.go, text: 'etcd disk metrics exceeded known thresholds'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: manifests/0000_90_etcd-operator_03_prometheusrule.yaml, text: '99th percentile fsync durations'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: manifests/0000_90_etcd-operator_03_prometheusrule.yaml, text: '99th percentile commit durations'}
cases:
  - name: slow for a quarter of an hour
    logs: &logs
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:45:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:46:30.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:48:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:49:30.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:51:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:52:30.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:54:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:55:30.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:57:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
        2024-03-05T11:58:30.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.4s"}
    expect: found
    severity: error
  - name: a few slow writes on an old release
    logs:
      openshift-etcd/etcd-member-cp-a/etcd-member: |
        2024-03-05T11:56:00.000000000Z W | wal: sync duration of 2.9s, expected less than 1s
        2024-03-05T11:57:00.000000000Z W | wal: sync duration of 2.9s, expected less than 1s
        2024-03-05T11:58:00.000000000Z W | wal: sync duration of 2.9s, expected less than 1s
    expect: found
    severity: warning
  - name: one stall
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"warn","msg":"leader failed to send out heartbeat on time; took too long"}
        2024-03-05T11:58:01.000000000Z {"level":"warn","msg":"leader failed to send out heartbeat on time; took too long"}
        2024-03-05T11:58:02.000000000Z {"level":"warn","msg":"leader failed to send out heartbeat on time; took too long"}
        2024-03-05T11:58:03.000000000Z {"level":"warn","msg":"leader failed to send out heartbeat on time; took too long"}
    expect: clear
  - name: it stopped hours ago
    at: "2024-03-05T14:00:00Z"
    logs: *logs
    expect: clear
