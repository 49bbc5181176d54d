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
  $ oc -n openshift-etcd exec <healthy-etcd-pod> -c etcdctl -- etcdctl member list -w table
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
# Two syncs can race to add the same member.
when: hit.source != "event" && (hit.source != "log" || hit.count > 1 || hit.namespace != "openshift-etcd-operator")
explained_by: [etcd-member-ip-migration-failed]
cases:
  - name: a replaced node's member was not removed
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: 'ClusterMemberControllerDegraded: failed to add learner member :etcdserver: Peer URLs already exists'}]}}
    expect: found
  - name: the move to IP addresses
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: 'EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists'}]}}
    expect: clear
