id: etcd-older-than-its-data
title: An etcd member is of an older version than its data
component: etcd
severity: error
explanation: >-
  The etcd cluster has moved to a newer minor version, and this member runs an older binary, as
  after a rollback or a restore from a later release's backup. etcd refuses such a downgrade, and
  exits.
remediation: |
  Read the two versions, and the history of updates:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc get clusterversion version -o jsonpath='{.status.history[*].version}'
  Return to the newer release. A rollback across minor versions is not supported.
signature:
  pattern: 'invalid downgrade; server version is lower than determined cluster version'
  in: [{logs: openshift-etcd}]
only_if_failing: true
sources:
  - {repo: etcd-io/etcd, release: v3.5.21, file: server/etcdserver/api/membership/downgrade.go, text: 'invalid downgrade; server version is lower than determined cluster version'}
cases:
  - name: a rollback
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"fatal","msg":"invalid downgrade; server version is lower than determined cluster version","current-server-version":"3.4.14","determined-cluster-version":"3.5"}
    expect: found
  - name: an update
    objects:
      - kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
        status: {containerStatuses: [{name: etcd, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-etcd/etcd-node-a/etcd/previous: |
        2024-03-05T11:59:00.000000000Z {"level":"info","msg":"updated cluster version","from":"3.4","to":"3.5"}
    expect: clear
