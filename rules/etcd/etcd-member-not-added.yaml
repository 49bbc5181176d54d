id: etcd-member-not-added
title: An etcd pod waits to be added to the cluster, and the operator does not add it
component: etcd
severity: error
role: failure
explanation: >-
  A new etcd pod starts only when it finds itself in the member list. The operator adds it once the
  other members are healthy and its Machine has the etcd deletion hook. That has not happened, so the
  pod keeps waiting and restarting.
remediation: |
  See the members, and why the operator holds back:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  Repair or remove the unhealthy member that is in the way, by the documented procedure.
signature:
  pattern: 'not found in member list, check operator logs'
  in: [{logs: openshift-etcd}, {operator: etcd}]
  cleared_by: 'ready to serve client requests'
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go, text: 'not found in member list, check operator logs'}
cases:
  - name: it is not listed
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:30:00.000000000Z member "https://192.0.2.13:2380" not found in member list, check operator logs for possible scaling problems
        2024-03-05T11:58:00.000000000Z member "https://192.0.2.13:2380" not found in member list, check operator logs for possible scaling problems
    objects:
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: it began a minute ago
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:59:00.000000000Z member "https://192.0.2.13:2380" not found in member list, check operator logs for possible scaling problems
    expect: clear
  - name: early in an install
    logs:
      openshift-etcd/etcd-master-2/etcd: |
        2024-03-05T11:30:00.000000000Z member "https://192.0.2.13:2380" not found in member list, check operator logs for possible scaling problems
        2024-03-05T11:58:00.000000000Z member "https://192.0.2.13:2380" not found in member list, check operator logs for possible scaling problems
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
