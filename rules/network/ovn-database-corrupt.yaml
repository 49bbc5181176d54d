id: ovn-database-corrupt
title: An OVN database file is corrupt
component: network
severity: error
proves_harm: true
explanation: >-
  ovsdb-server cannot read the northbound or southbound database file on this node, as happens after
  a power loss or a full disk. It exits at each start, and OVN cannot connect new pods until the
  database is rebuilt.
remediation: |
  Confirm it, and see whether the other database pods are ready:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c {{ hit.container }} --tail=50
  $ oc -n openshift-ovn-kubernetes get pods -o wide
  From 4.14 each node has its own databases, in /var/lib/ovn-ic/etc. Move them away on {{ hit.node }} and delete its ovnkube-node pod, which rebuilds them.
  DANGER: Before 4.14 the files in /var/lib/ovn/etc form a Raft cluster. Move one member's away only while the other two have quorum.
signature:
  pattern:
    - 'ovsdb error: (?:error reading record|.*unexpected file format|.*cannot identify file type)'
    - '(?:syntax|ovsdb) error: \S+\.db: .*(?:parse error|have SHA-1 hash|at offset)'
    - 'I/O error: \S+\.db: .*(?:error reading \d+ bytes|unexpected end of file)'
  in: [{logs: openshift-ovn-kubernetes}]
let:
  pod: hit.object()
# A pod that is starting says this too, and then gets past it.
when: hit.active && (pod == null || pod.trouble() != "none")
severity_when: {warning: pod != null && pod.trouble() == "warning"}
explains: [network-pod-down]
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/raft.c, text: 'error reading record'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'unexpected file format'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'cannot identify file type'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'have SHA-1 hash'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'parse error at offset'}
cases:
  - name: the log is inconsistent
    objects:
      - kind: Pod
        metadata: {name: ovnkube-master-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: nbdb, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs
      openshift-ovn-kubernetes/ovnkube-master-1/nbdb: |
        2024-03-05T11:59:00.000000000Z ovsdb-server: ovsdb error: error reading record 29 from OVN_Northbound log: record 29 advances commit index to 98 but last log index is 96
    expect: found
  - name: a torn last record was dropped
    objects:
      - kind: Pod
        metadata: {name: ovnkube-master-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-master-1/nbdb: |
        2024-03-05T11:59:00.000000000Z syntax error: /etc/ovn/ovnnb_db.db: parse error at offset 4096 in header line
    expect: clear
  - name: the pod has only begun to crash, in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: ovnkube-master-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:55:00Z"}], containerStatuses: [{name: nbdb, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: *logs
    expect: found
    severity: warning
  - name: a record has the wrong hash
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: sbdb, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/sbdb/previous: |
        2024-03-05T11:59:00.000000000Z ovsdb-server: ovsdb error: /etc/ovn/ovnsb_db.db: 90 bytes starting at offset 4096 have SHA-1 hash a1 but should have hash b2
    expect: found
