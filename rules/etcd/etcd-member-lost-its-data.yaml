id: etcd-member-lost-its-data
title: An etcd member's data is gone, and it is still listed in the cluster
component: etcd
severity: error
explanation: >-
  The other members remember this one as holding the raft log, but its data directory is empty or
  behind, as after /var/lib/etcd was wiped or the node was reinstalled. It cannot rejoin under its old
  identity, and restarting it does not help.
remediation: |
  Confirm that the other members are healthy, and find this one's id:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  DANGER: Removing the wrong member can cost etcd its quorum. Take a backup on a healthy member first.
  Then follow the documented replacement of an unhealthy member: remove the old entry, and the node joins as a new member.
signature:
  pattern:
    - 'dataDir has been destroyed and must be removed from the cluster'
    - 'Was the raft log corrupted, truncated, or lost'
  in: [{logs: openshift-etcd}, {operator: etcd}]
  cleared_by: 'ready to serve client requests'
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go, text: 'dataDir has been destroyed and must be removed from the cluster'}
  - {repo: openshift/etcd, release: openshift-4.16, file: raft/log.go, text: 'Was the raft log corrupted, truncated, or lost'}
cases:
  - name: the start-up check finds no data
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:58:00.000000000Z member "https://192.0.2.12:2380" dataDir has been destroyed and must be removed from the cluster
    objects:
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: the leader is ahead of its log
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:58:00.000000000Z panic: tocommit(214) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?
    expect: found
  - name: it finds its data
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:58:00.000000000Z Live Cluster ID: [8e9e05c52164694d], local: [8e9e05c52164694d]
    expect: clear
