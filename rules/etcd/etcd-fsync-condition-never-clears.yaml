id: etcd-fsync-condition-never-clears
title: etcd stays degraded for a disk latency that has passed
component: etcd
severity: error
explanation: >-
  The operator set FSyncControllerDegraded during a spell of slow disk writes, and in this release it
  never takes the condition back. etcd's own logs no longer complain of a slow disk.
remediation: |
  Confirm that the members have stopped logging "slow fdatasync":
  $ oc -n openshift-etcd logs -l app=etcd -c etcd --since=1h --tail=-1
  Update to a later patch release, or delete the condition from the status with `oc edit etcd cluster --subresource=status`. The disks were slow once, so measure them too.
signature:
  pattern: 'etcd disk metrics exceeded known th?resholds'
  in: [{operator: etcd, source: condition}]
inputs:
  slow:
    pattern: ['slow fdatasync', 'wal: sync duration of', 'failed to send out heartbeat on time']
    in: [{logs: openshift-etcd}]
    quiet_after: 30m
when: lasted(hit.first_seen, "30m") && !slow.exists(s, s.active)
only_if_claimed: true
bugs:
  - id: BZ-2057644
    evidence: derived
    fixed_in: [release-4.10, release-4.11]
    to_confirm: Check that the 99th percentile of etcd_disk_wal_fsync_duration_seconds is low again while the condition stays True.
explains: [etcd-slow-disk]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/metriccontroller/fsync_controller.go, text: 'etcd disk metrics exceeded known thresholds'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/storage/wal/wal.go, text: 'slow fdatasync'}
  - {repo: openshift/etcd, release: openshift-4.8, file: wal/wal.go, text: 'sync duration of'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/raft.go, text: 'failed to send out heartbeat on time'}
cases:
  - name: the logs have been quiet for hours
    cluster: {version: 4.10.3}
    objects: &degraded
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T08:00:00Z", message: 'FSyncControllerDegraded: etcd disk metrics exceeded known tresholds: fsync duration value: 4.1'}
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T08:00:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"4.1s"}'}
    expect: found
    bugs: {BZ-2057644: suspected}
  - name: the disk is still slow
    objects: *degraded
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"4.1s"}'}
    expect: clear
  - name: etcd's logs were not collected
    objects: *degraded
    expect: not_checked
