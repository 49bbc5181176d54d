id: etcd-member-list-differs
title: A joining etcd member's list of peers differs from the cluster's membership
component: etcd
severity: error
explanation: >-
  A member without data checks the peers that it was started with against the running cluster's
  member list. They differ, in number or in peer URLs, so it exits. A removed node's member is still
  listed, or this one was not added.
remediation: |
  From a healthy member, compare the member list with the control-plane nodes:
  $ oc -n openshift-etcd exec <healthy-etcd-pod> -c etcdctl -- etcdctl member list -w table
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  DANGER: removing a healthy member can lose quorum. Take a backup first.
  Follow the documented replacement of an unhealthy member for the entry that has no node.
signature:
  pattern: 'error validating peerURLs .*(?:member count is unequal|unmatched member while checking PeerURLs|PeerURLs: no match found)'
  in: [{logs: openshift-etcd}]
only_if_failing: true
sources:
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/etcdserver/server.go, text: 'error validating peerURLs'}
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/etcdserver/api/membership/cluster.go, text: 'member count is unequal'}
cases:
  - name: a stale member is listed
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"error validating peerURLs {ClusterID:a1 Members:[]}: member count is unequal"}
    expect: found
  - name: no peer answers
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"cannot fetch cluster info from peer urls"}
    expect: clear
