id: etcd-peer-url-differs
title: An etcd member advertises another peer URL than the one listed for it
component: etcd
severity: error
role: class
explanation: >-
  The member's own peer address must be the one that the initial cluster gives for its name. They
  differ, as after the node's IP address changed, so etcd exits.
remediation: |
  Compare the two URLs with the node's address:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  Give the node its old address back, or follow the documented replacement of an unhealthy member.
signature:
  pattern: '--initial-(?:cluster|advertise-peer-urls) has \S+ but missing from --initial-'
  in: [{namespace: openshift-etcd, source: last_words}]
only_if_failing: true
sources:
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/config/config.go, text: 'but missing from --initial-advertise-peer-urls'}
cases:
  - name: a new address
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"--initial-cluster has node-a=https://192.0.2.5:2380 but missing from --initial-advertise-peer-urls=https://192.0.2.9:2380"}
    expect: found
  - name: nobody answers
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"cannot fetch cluster info from peer urls"}
    expect: clear
