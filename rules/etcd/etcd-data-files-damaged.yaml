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
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  DANGER: Replacing the member discards its data. Take a backup on a healthy member, and keep a copy of /var/lib/etcd from {{ hit.node }}.
  If the others have quorum, follow the documented replacement of a crash-looping member. If not, restore from a backup.
signature:
  pattern:
    - 'wal(?:pb)?: crc mismatch'
    - 'snap: crc mismatch'
    - 'wal: (?:file not found|snapshot not found|max entry size limit exceeded)'
    - 'failed to recover v3 backend from snapshot'
    - 'recovering backend from snapshot error'
    - 'freepages: failed to get all reachable pages'
    - 'Page expected to be: \d+, but self identifies as'
    - 'panic: (?:page \d+ already freed|invalid page type: |invalid freelist page: )'
    - 'database file \(\S+\) of the backend is missing'
    - 'failed to open database.*(?:invalid database|checksum error)'
    - 'cannot open database at \S+ \((?:invalid database|checksum error)'
  in: [{logs: openshift-etcd}]
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/etcd, release: openshift-4.16, file: server/wal/wal.go, text: 'wal: crc mismatch'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/storage/wal/walpb/record.go, text: 'walpb: crc mismatch'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/api/snap/snapshotter.go, text: 'snap: crc mismatch'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/storage/wal/wal.go, text: 'wal: file not found'}
  - {repo: openshift/etcd, release: openshift-4.8, file: wal/wal.go, text: 'wal: max entry size limit exceeded'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/bootstrap.go, text: 'failed to recover v3 backend from snapshot'}
  - {repo: openshift/etcd, release: openshift-4.8, file: etcdserver/server.go, text: 'recovering backend from snapshot error'}
  - {repo: openshift/microshift, release: release-4.12, file: vendor/go.etcd.io/bbolt/db.go, text: 'freepages: failed to get all reachable pages'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/bootstrap.go, text: 'database file (%v) of the backend is missing'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/storage/backend/backend.go, text: 'failed to open database'}
  - {repo: openshift/etcd, release: openshift-4.8, file: mvcc/backend/backend.go, text: 'cannot open database at %s ('}
  - {repo: etcd-io/bbolt, release: v1.5.0, file: internal/common/page.go, text: 'Page expected to be: %v, but self identifies as'}
  - {repo: etcd-io/bbolt, release: v1.5.0, file: internal/freelist/shared.go, text: 'invalid freelist page: '}
  - {repo: etcd-io/bbolt, release: v1.5.0, file: cursor.go, text: 'invalid page type: '}
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/wal/wal.go, text: 'wal: snapshot not found'}
cases:
  - name: the snapshot is missing
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"snap: snapshot file doesn''t exist"}'}
    objects:
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
  - name: an ordinary start
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"info","msg":"recovered v3 backend from snapshot"}'}
    expect: clear
  - name: etcd 3.4 with bytes overwritten in its log
    origin: quoted
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"fatal","caller":"etcdmain/etcd.go:271","msg":"discovery failed","error":"walpb: crc mismatch"}
    expect: found
  - name: etcd 3.4 with the head of its database overwritten
    origin: quoted
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"panic","caller":"backend/backend.go:161","msg":"failed to open database","path":"/var/lib/etcd/member/snap/db","error":"invalid database"}
    expect: found
  - name: etcd 3.4.16 with bytes of its WAL overwritten
    origin: quoted
    at: 2026-12-31T07:38:28Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:38:28.000000000Z 2026-12-31 07:38:28.405255 C | etcdmain: walpb: crc mismatch
    expect: found
  - name: etcd 3.4.16 with the head of its database overwritten
    origin: quoted
    at: 2026-12-31T07:40:00Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:38:32.000000000Z 2026-12-31 07:38:32.545387 C | mvcc/backend: cannot open database at b/member/snap/db (invalid database)
        2026-12-31T07:40:00.000000000Z panic: cannot open database at b/member/snap/db (invalid database)
    expect: found
  - name: a page of the database is zeroed
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z panic: assertion failed: Page expected to be: 476, but self identifies as 0
    expect: found
