id: etcd-member-count-wrong
title: etcd's members do not match the control-plane nodes
component: etcd
severity: warning
role: failure
explanation: >-
  There should be one etcd member on each control-plane node. A member without a node counts towards
  quorum but can never vote, and a node without a member adds no safety. Either is usually left from
  replacing a node.
remediation: |
  Compare the two lists:
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  For a missing member, the etcd operator's log says why it does not add one.
  DANGER: Removing the wrong member can lose quorum. Take an etcd backup, and only then remove a surplus one with `etcdctl member remove`.
inputs:
  members: {objects: EtcdMember, complete: true}
  nodes: {objects: Node, complete: true}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  hosts: nodes.filter(n, n.control_plane() || "arbiter" in n.roles())
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when:
  - '!cluster.installing && !cluster.hosted'
  - members.size() > 0 && hosts.size() > 0 && members.size() != hosts.size()
  - hosts.all(n, lasted(n.metadata.creationTimestamp, "30m"))
message: "The members are {{ members }} ({{ members.size() }}), and the control-plane nodes are {{ hosts }} ({{ hosts.size() }})"
subjects: '"ClusterOperator/etcd"'
evidence: members.map(m, m.peerURLs)
cases:
  - name: the member of a removed node is still listed
    objects: &nodes
      - &node {kind: Node, metadata: {name: cp-a, creationTimestamp: "2024-01-01T00:00:00Z", labels: {node-role.kubernetes.io/master: ""}}}
    files: &files {etcd_info/member_list.json: '{"members":[{"ID":1,"name":"cp-a","peerURLs":["https://192.0.2.1:2380"]},{"ID":2,"name":"cp-old"}]}'}
    expect: found
    says: cp-old
  - name: one member on one node
    objects: *nodes
    files: {etcd_info/member_list.json: '{"members":[{"ID":1,"name":"cp-a"}]}'}
    expect: clear
  - name: the members were not collected
    objects: *nodes
    expect: not_checked
  - name: in an install
    objects:
      - *node
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    files: *files
    expect: clear
  - name: the node joined five minutes ago
    objects:
      - {kind: Node, metadata: {name: cp-a, creationTimestamp: "2024-03-05T11:55:00Z", labels: {node-role.kubernetes.io/master: ""}}}
    files: *files
    expect: clear
