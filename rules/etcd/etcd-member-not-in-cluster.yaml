id: etcd-member-not-in-cluster
title: An etcd member's data does not belong to the current cluster
component: etcd
severity: error
explanation: >-
  The data in this node's /var/lib/etcd is that of a member which was removed, or of the cluster as it
  was before a restore. Its peers reject it, so it can never rejoin with that data.
remediation: |
  Compare the members and cluster id that a healthy member reports with this one's log:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w json
  $ oc -n openshift-etcd logs {{ hit.pod }} -c {{ hit.container }} --tail=50
  DANGER: Both sides log a cluster ID mismatch, and clearing the wrong one destroys the cluster's data. Take a backup on the side that has quorum.
  Then, on the node that is outside the quorum, move /var/lib/etcd away and follow the documented replacement of a member.
signature:
  pattern:
    - 'the member has been permanently removed from the cluster'
    - 'cluster ID mismatch'
    - 'not found in member list but dataDir exists'
  in: [{logs: openshift-etcd, pod: "etcd-*"}]
  cleared_by: 'ready to serve client requests'
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
# A member that is being replaced says this once, as it leaves.
when: hit.count > 1 || hit.object().containers().exists(c, c.crashing())
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/api/rafthttp/util.go, text: 'the member has been permanently removed from the cluster'}
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'cluster ID mismatch'}
  - {repo: openshift/etcd, release: openshift-4.22, file: openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go, text: 'not found in member list but dataDir exists'}
cases:
  - name: the old data survived a restore
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"warn","msg":"request cluster ID mismatch","remote-peer-cluster-id":"c3"}
        2024-03-05T11:58:05.000000000Z {"level":"warn","msg":"request cluster ID mismatch","remote-peer-cluster-id":"c3"}
    objects:
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
  - name: a member leaves as planned
    objects: [{kind: Pod, metadata: {name: etcd-cp-a, namespace: openshift-etcd}}]
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"warn","msg":"server error","error":"the member has been permanently removed from the cluster"}'}
    expect: clear
  - name: etcd 3.4.16 started after its removal
    origin: quoted
    at: 2026-12-31T07:39:31Z
    objects:
      - kind: Pod
        metadata: {name: etcd-cp-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:39:31.000000000Z 2026-12-31 07:39:31.735681 E | etcdserver: the member has been permanently removed from the cluster
    expect: found
  - name: etcd 3.4.16 bootstrapped alone at the address of a member
    origin: quoted
    at: 2026-12-31T07:39:08Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:39:08.000000000Z 2026-12-31 07:39:08.834601 E | rafthttp: request cluster ID mismatch (got c5e4636ad15877d7 want 1b336f90b1412f47)
        2026-12-31T07:39:08.000000000Z 2026-12-31 07:39:08.835298 E | rafthttp: request cluster ID mismatch (got c5e4636ad15877d7 want 1b336f90b1412f47)
        2026-12-31T07:39:08.000000000Z 2026-12-31 07:39:08.835418 E | rafthttp: request cluster ID mismatch (got c5e4636ad15877d7 want 1b336f90b1412f47)
    expect: found
