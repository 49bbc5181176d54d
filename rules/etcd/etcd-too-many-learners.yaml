id: etcd-too-many-learners
title: etcd counts more learner members than it allows
component: etcd
severity: error
explanation: >-
  etcd rejects a membership with too many learners. Members that were promoted under early etcd 3.5 can
  still be recorded as learners in the v3 store, which etcd 3.6 is the first to read. The updated
  member then fails, and the rollout stops.
remediation: |
  See which members are really learners, and which etcd version each runs:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status --cluster -w table
  If one is a real learner, let it finish or remove it first. If none is, restart no other member and open a support case. On other clusters, take the newest patch release (etcd 3.5.24 or later) before this minor update.
signature:
  pattern: 'too many learner members in cluster'
  in: [{logs: openshift-etcd}]
inputs:
  members: {objects: EtcdMember}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  crashing: hit.object().containers().exists(c, c.crashing()) || hit.text.matches('"level":"(fatal|panic)"|^panic')
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
# Adding a learner while another catches up gives the same text, and passes.
when: crashing || (cluster.updating && hit.count > 1 && !members.seen().exists(m, m.isLearner))
bugs:
  - id: OCPBUGS-63473
    evidence: derived
    fixed_in: [etcd-3.5.24]
    suspected_by: cluster.updating && cluster.target_version.in_range(">=4.19")
    to_confirm: Check that the failing member runs etcd 3.6 while the others run a 3.5 before 3.5.24, and that none is listed as a learner.
  - {id: CNTRLPLANE-3074, evidence: generic}
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'too many learner members in cluster'}
cases:
  - name: the first updated member exits
    cluster: {version: 4.20.1, target: 4.21.0}
    logs: &logs {openshift-etcd/etcd-cp-a/etcd: '2024-03-05T11:58:00.000000000Z {"level":"fatal","error":"membership: too many learner members in cluster"}'}
    objects:
      - &pod {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
    bugs: {OCPBUGS-63473: suspected}
  - name: a second node waits for its turn
    cluster: {version: 4.20.1, target: 4.21.0}
    objects: [{kind: Pod, metadata: {name: etcd-cp-a, namespace: openshift-etcd}}]
    files: {etcd_info/member_list.json: '{"members":[{"ID":2,"name":"cp-d","isLearner":true}]}'}
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"level":"warn","error":"etcdserver: too many learner members in cluster"}
        2024-03-05T11:58:05.000000000Z {"level":"warn","error":"etcdserver: too many learner members in cluster"}
    expect: clear
  - name: no update is under way
    cluster: {version: 4.20.1}
    objects: [*pod]
    logs: *logs
    expect: found
    bugs: {OCPBUGS-63473: related}
