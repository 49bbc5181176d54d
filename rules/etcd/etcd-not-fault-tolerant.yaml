id: etcd-not-fault-tolerant
title: etcd has too few members to survive the loss of one
component: etcd
severity: error
role: failure
explanation: >-
  With this number of members, quorum needs every one of them, so the cluster is not fault tolerant.
  The operator holds back any rollout, since restarting a member would stop etcd. This is the state
  after a member was removed and before its replacement has joined.
remediation: |
  Compare the members with the control-plane nodes:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc get nodes -l node-role.kubernetes.io/master
  Add the missing control-plane node, and restart none of the others meanwhile. During the documented replacement of a member, its step that turns off the quorum guard lets the rollout go on.
signature:
  pattern: 'etcd cluster has quorum of \d+ which is not fault tolerant'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'etcd cluster has quorum of %d which is not fault tolerant'}
cases:
  - name: two members
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: etcd cluster has quorum of 2 which is not fault tolerant: [{Member:ID:1 name:"master-0"}]'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: etcd cluster has quorum of 2 which is not fault tolerant: [{Member:ID:1 name:"master-0"}]'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
