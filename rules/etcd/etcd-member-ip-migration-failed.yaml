id: etcd-member-ip-migration-failed
title: A duplicate etcd member blocks the move from DNS names to IP addresses
component: etcd
severity: error
explanation: >-
  4.4 changes each etcd member's peer URL from a DNS name to an IP address. The operator did not
  recognise a member that 4.3 had named after its host, and added a second one for the same node.
  That duplicate holds the address, so the change is rejected on every try.
remediation: |
  Compare the members with the control-plane nodes. Expect one member too many:
  $ oc -n openshift-etcd get pods -o wide
  $ oc -n openshift-etcd exec {{ etcd_pod }} -- etcdctl member list -w table
  DANGER: Removing the wrong member can cost etcd its quorum. Take an etcd backup, and only then remove the surplus member with `etcdctl member remove`.
  For other clusters, update to a released 4.4 and not to a pre-release.
signature:
  pattern: 'EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists'
  in: [{operator: etcd}, {logs: openshift-etcd-operator}]
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
bugs:
  - id: BZ-1812860
    resolution: duplicate
    duplicate_of: BZ-1812584
    affects: {source: "4.3", target: "4.4"}
    fixed_in: [release-4.4, release-4.5]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: Peer URLs already exists'}
cases:
  - name: stuck on the way to 4.4
    origin: quoted
    cluster: {version: 4.3.5, target: 4.4.0-rc.0}
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists"}
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
    bugs: {BZ-1812860: confirmed}
  - name: the same controller with another error
    cluster: {version: 4.3.5, target: 4.4.0-rc.0}
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "EtcdMemberIPMigratorDegraded: context deadline exceeded"}
    expect: clear
