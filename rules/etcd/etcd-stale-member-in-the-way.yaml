id: etcd-stale-member-in-the-way
title: A stale etcd member keeps its node from joining again
component: etcd
severity: error
explanation: >-
  The cluster still lists a member with this node's peer URL or id, left from before the node was
  replaced or its data was lost. etcd refuses to add a second member at that address, and does not
  let the old one start without its data.
remediation: |
  Find the member that has this node's address:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  DANGER: Removing the wrong member can cost etcd its quorum. Take an etcd backup, and only then remove the stale member with `etcdctl member remove`.
  The node is then added as a new member.
signature:
  pattern:
    - 'etcdserver: Peer URLs already exists'
    - 'member \w+ has already been bootstrapped'
  # The move from names to addresses in 4.4 has a rule of its own.
  unless: 'IPMigrator|etcdmemberipmigrator'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}, {unit: etcd}, {unit: kubeadm}, {unit: k3s}, {unit: rke2}]
  cleared_by: 'ready to serve client requests'
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
# Two syncs can race to add the same member.
when: hit.source != "event" && (hit.source != "log" || hit.count > 1 || hit.namespace != "openshift-etcd-operator")
explained_by: [etcd-member-ip-migration-failed]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: Peer URLs already exists'}
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/bootstrap.go, text: 'member %s has already been bootstrapped'}
cases:
  - name: a replaced node's member was not removed
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: 'ClusterMemberControllerDegraded: failed to add learner member :etcdserver: Peer URLs already exists'}]}}
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
  - name: the move to IP addresses
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: 'EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists'}]}}
    expect: clear
  - name: two syncs race once
    logs:
      openshift-etcd-operator/etcd-operator-1/etcd-operator: |
        2024-03-05T11:58:00.000000000Z failed to add new member: etcdserver: Peer URLs already exists
    expect: clear
  - name: etcd 3.4.16 started anew under the name of a member
    origin: quoted
    at: 2026-12-31T07:38:52Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:38:52.000000000Z 2026-12-31 07:38:52.211910 C | etcdmain: member f64c242de40b9b6d has already been bootstrapped
    expect: found
