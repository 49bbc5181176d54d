id: etcd-learner-stuck
title: A new etcd member never finished joining
component: etcd
severity: warning
role: failure
explanation: >-
  A new member joins as a learner, and is promoted when it has started and caught up with the leader.
  This one has not been, well after its node appeared. It cannot vote, and no other member can be added
  while it waits.
remediation: |
  See whether its pod runs, and why the operator does not promote it:
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  Check that the other members can reach {{ member.peerURLs }}.
  DANGER: Removing a voting member by mistake can cost etcd its quorum. If the learner's node is gone, take its id from the list and remove it with `etcdctl member remove`.
inputs:
  members: {objects: EtcdMember}
  nodes: {objects: Node}
for_each: {member: members}
when:
  - member.isLearner || !has(member.name)
  - '!cluster.installing'
  - nodes.seen().all(n, !n.control_plane() || lasted(n.metadata.creationTimestamp, "30m"))
message: "The member at {{ member.peerURLs }} {{ has(member.name) ? 'is still a learner' : 'has never started' }}"
subjects: '"ClusterOperator/etcd"'
cases:
  - name: still a learner
    files: &learner
      etcd_info/member_list.json: '{"members":[{"ID":2,"name":"cp-d","isLearner":true,"peerURLs":["https://192.0.2.4:2380"]}]}'
    expect: found
  - name: its node joined five minutes ago
    objects: [{kind: Node, metadata: {name: cp-d, creationTimestamp: "2024-03-05T11:55:00Z", labels: {node-role.kubernetes.io/master: ""}}}]
    files: *learner
    expect: clear
  - name: it has been promoted
    files: {etcd_info/member_list.json: '{"members":[{"ID":2,"name":"cp-d","peerURLs":["https://192.0.2.4:2380"]}]}'}
    expect: clear
  - name: in an install
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    files: *learner
    expect: clear
