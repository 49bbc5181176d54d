id: etcd-learner-not-promoted
title: An etcd learner cannot be promoted to a voting member
component: etcd
severity: error
role: failure
explanation: >-
  A new member joins as a learner, and etcd promotes it only when it is in sync with the leader. The
  promotion keeps failing, so the member cannot vote and no other can be added.
remediation: |
  Compare the learner's raft index with the leader's, and read its log:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status --cluster -w table
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  If it does not catch up, check that its pod runs, that port 2380 is open to it, and that its disk is fast enough.
signature:
  pattern: 'failed to promote learner'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: lasted(hit.first_seen, "10m")
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'failed to promote learner'}
cases:
  - name: it lags
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberControllerDegraded: failed to promote learner: etcdserver: can only promote a learner member which is in sync with leader'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'ClusterMemberControllerDegraded: failed to promote learner: etcdserver: can only promote a learner member which is in sync with leader'
    expect: clear
