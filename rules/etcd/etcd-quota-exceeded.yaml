id: etcd-quota-exceeded
title: etcd's database has reached its space quota and refuses writes
component: etcd
severity: critical
reach: cluster
proves_harm: true
explanation: >-
  The database grew to its quota, so etcd raised the NOSPACE alarm and answers writes with "database
  space exceeded". Nothing in the cluster can be created or changed until the database is smaller and
  the alarm is disarmed. The disk itself need not be full.
remediation: |
  See the alarm and each member's size. If exec fails, use `crictl exec` on a control-plane node:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl alarm list
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status -w table
  DANGER: Compacting discards history, and defragmenting blocks a member while it runs. Take an etcd backup first.
  Run `etcdctl compact <revision>`, then `env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag` in one member's pod at a time with the leader last, then `etcdctl alarm disarm`. Afterwards find the kind of object that grew (apiserver_storage_objects), and stop what creates it.
inputs:
  hits:
    pattern: ['mvcc: database space exceeded', 'alarm:NOSPACE', '"alarm":"NOSPACE"', 'alarm NOSPACE raised']
    in: [{kind: "*"}, {logs: "openshift-etcd*"}, {logs: "openshift-*apiserver*"}, {logs: "openshift-kube-*"}, {logs: openshift-cluster-version}, {unit: kubelet}]
    unless: 'disarm|DEACTIVATE'
  alarms: {objects: EtcdAlarm}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  raised: alarms.seen().filter(a, a.alarm == 1)
  active: hits.seen().filter(h, h.active)
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: raised.size() > 0 || hits.size() > 0
recovered_when: raised.size() == 0 && active.size() == 0
message: "{{ raised.size() > 0 ? 'etcd has raised the NOSPACE alarm' : active.first().orValue(hits.first()).text.innermost() }}"
subjects: '"ClusterOperator/etcd"'
evidence: [raised, 'active.size() > 0 ? active : hits']
explains: [etcd-database-near-quota]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'mvcc: database space exceeded'}
  - {repo: openshift/etcd, release: openshift-4.8, file: etcdserver/apply.go, text: 'alarm %v raised by peer'}
cases:
  - name: the alarm is raised
    files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":17,"alarm":1}]}'}
    objects:
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
  - name: only the API server's log says so
    logs: {openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: '2024-03-05T11:59:00.000000000Z rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded'}
    expect: found
    says: database space exceeded
  - name: it was repaired this morning
    logs: {openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: '2024-03-05T08:00:00.000000000Z etcdserver: mvcc: database space exceeded'}
    expect: recovered
  - name: an ordinary compaction
    objects: [{kind: ClusterOperator, metadata: {name: etcd}}]
    logs: {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:59:00.000000000Z etcdserver: mvcc: required revision has been compacted'}
    expect: clear
  - name: etcd 3.4 at its quota
    origin: quoted
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"warn","caller":"etcdserver/apply.go:636","msg":"alarm raised","alarm":"NOSPACE","from":"ec1314ea52838568"}
    expect: found
  - name: etcd 3.4.16 written to beyond its quota
    origin: quoted
    at: 2026-12-31T07:38:25Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:38:25.000000000Z 2026-12-31 07:38:25.768132 W | etcdserver: alarm NOSPACE raised by peer 36262ed164faadb
    expect: found
