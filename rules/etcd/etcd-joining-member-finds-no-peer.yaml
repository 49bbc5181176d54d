id: etcd-joining-member-finds-no-peer
title: A joining etcd member gets no answer from any of its peers
component: etcd
severity: error
role: failure
explanation: >-
  A member without data asks its peers for the cluster's membership. None answers on port 2380, so
  it exits: the other members are down, or it cannot reach or authenticate to them.
remediation: |
  Read the error for each peer, and see whether the others run:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  Restore the other members first. If they run, open port 2380 between the control-plane nodes.
signature:
  pattern: 'cannot fetch cluster info from peer urls'
  in: [{namespace: openshift-etcd, source: last_words}]
only_if_failing: true
sources:
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/etcdserver/server.go, text: 'cannot fetch cluster info from peer urls'}
cases:
  - name: nobody answers
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"cannot fetch cluster info from peer urls: could not retrieve cluster information from the given URLs"}
    expect: found
  - name: the peers answer with another list
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"error validating peerURLs {}: member count is unequal"}
    expect: clear
