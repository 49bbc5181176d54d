id: ovn-database-not-in-cluster
title: An OVN database member never finished joining its Raft cluster
component: network
severity: error
proves_harm: true
explanation: >-
  The member's database file was created, but its join to the Raft cluster was interrupted.
  ovsdb-server refuses such a file at every start, so the member stays down until the file is removed.
remediation: |
  Confirm it, and check that the other two members are ready:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c {{ hit.container }} --tail=50
  $ oc -n openshift-ovn-kubernetes get pods -l app=ovnkube-master -o wide
  DANGER: Only while the other members have quorum, move this member's database file out of /var/lib/ovn/etc on {{ hit.node }} and delete its pod. It then copies the data from them.
applies: cluster.network_type == "OVNKubernetes"
signature:
  pattern: 'ovsdb error: server does not belong to cluster'
  in: [{logs: openshift-ovn-kubernetes}]
bugs:
  - {id: BZ-1837953, fixed_in: [release-4.5, release-4.6]}
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/raft.c, text: 'server does not belong to cluster'}
cases:
  - name: the server refuses its file
    cluster: {version: 4.5.2}
    logs: &logs {openshift-ovn-kubernetes/ovnkube-master-x2x4z/nbdb: "2024-03-05T11:59:00.000000000Z ovsdb-server: ovsdb error: server does not belong to cluster"}
    expect: found
    bugs: {BZ-1837953: confirmed}
  - name: an ordinary election
    logs: {openshift-ovn-kubernetes/ovnkube-master-x2x4z/nbdb: "2024-03-05T11:59:00.000000000Z 2024-03-05T11:59:00Z|00042|raft|INFO|server 1a2b is leader for term 4"}
    expect: clear
  - name: the cluster runs OpenShiftSDN
    cluster: {version: 4.5.2, network_type: OpenShiftSDN}
    logs: *logs
    expect: not_applicable
