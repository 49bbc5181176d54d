id: etcd-data-files-damaged
title: An etcd member's data is corrupt or lost, and it cannot start
component: etcd
severity: error
explanation: >-
  The member's write-ahead log, snapshot or database in /var/lib/etcd is damaged or missing, as
  after a power loss on storage that does not honour fsync, or when the folder was emptied. etcd exits
  at every start, and restarting it does not help.
remediation: |
  Read the error, and confirm that the other members are healthy:
  $ oc -n openshift-etcd logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc -n openshift-etcd exec <healthy-etcd-pod> -c etcdctl -- etcdctl endpoint health --cluster
  DANGER: Replacing the member discards its data. Take a backup on a healthy member, and keep a copy of /var/lib/etcd from {{ hit.node }}.
  If the others have quorum, follow the documented replacement of a crash-looping member. If not, restore from a backup.
signature:
  pattern:
    - 'wal(?:pb)?: crc mismatch'
    - 'snap: crc mismatch'
    - 'wal: (?:file not found|max entry size limit exceeded)'
    - 'failed to recover v3 backend from snapshot'
    - 'recovering backend from snapshot error'
    - 'freepages: failed to get all reachable pages'
    - 'Was the raft log corrupted, truncated, or lost'
    - 'database file \(\S+\) of the backend is missing'
    - 'failed to open database.*(?:invalid database|checksum error)'
    - 'cannot open database at \S+ \((?:invalid database|checksum error)'
  in: [{logs: openshift-etcd}]
cases:
  - name: the snapshot is missing
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"snap: snapshot file doesn''t exist"}'}
    expect: found
  - name: an ordinary start
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"info","msg":"recovered v3 backend from snapshot"}'}
    expect: clear
