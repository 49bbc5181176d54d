id: etcd-data-inconsistent
title: etcd's members hold different data
component: etcd
severity: critical
proves_harm: true
explanation: >-
  etcd's corruption check found that one member's data differs from its peers' at the same revision.
  That member refuses to start, or the CORRUPT alarm stops the cluster from serving. Until then, what a
  client read depended on the member that answered.
remediation: |
  Find the member whose hash differs from the others:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint hashkv --cluster -w table
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl alarm list
  DANGER: Replacing a member discards its data. Take a backup on one of the members that agree, and keep a copy of /var/lib/etcd from the other.
  Then replace that member with the documented procedure, and run `etcdctl alarm disarm`.
inputs:
  hits:
    pattern: ['found data inconsistency with peers', 'etcdserver: corrupt cluster', 'alarm:CORRUPT']
    in: [{logs: openshift-etcd}, {logs: openshift-kube-apiserver}, {operator: etcd}]
  alarms: {objects: EtcdAlarm}
  versions: {objects: ClusterVersion}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  raised: alarms.seen().filter(a, a.alarm == 2)
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: raised.size() > 0 || hits.size() > 0
recovered_when: raised.size() == 0 && !hits.seen().exists(h, h.active)
message: "{{ raised.size() > 0 ? 'etcd has raised the CORRUPT alarm' : hits.first().where + ': ' + hits.first().text }}"
subjects: [hits, '"ClusterOperator/etcd"']
evidence: [raised, hits]
bugs:
  - id: BZ-2068601
    evidence: derived
    suspected_by: >-
      cluster.version.in_range("4.9 || 4.10")
      && versions.exists(v, v.status.history.exists(h, h.version.in_range(">=4.9.0 <4.9.28")))
    to_confirm: Find out whether this member crashed or was killed for memory while the cluster ran 4.9.27 or earlier.
  - {id: BZ-2069825, evidence: generic}
  - {id: BZ-2069830, evidence: generic}
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/corrupt.go, text: 'found data inconsistency with peers'}
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: corrupt cluster'}
cases:
  - name: found at start, after an early 4.9
    cluster: {version: 4.9.20, target: 4.9.28}
    logs: &logs {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"fatal","msg":"discovery failed","error":"a1 found data inconsistency with peers"}'}
    objects:
      - &pod {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
    bugs: {BZ-2068601: suspected}
  - name: the alarm on a later release
    cluster: {version: 4.16.2}
    files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":17,"alarm":2}]}'}
    expect: found
    bugs: {BZ-2068601: related}
  - name: the check passes
    objects: [{kind: ClusterOperator, metadata: {name: etcd}}]
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"info","msg":"initial corruption checking passed; no corruption"}'}
    expect: clear
  - name: the member was replaced hours ago
    at: "2024-03-05T14:00:00Z"
    cluster: {version: 4.9.20, target: 4.9.28}
    objects: [*pod]
    logs: *logs
    expect: recovered
