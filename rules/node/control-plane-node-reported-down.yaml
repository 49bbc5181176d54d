id: control-plane-node-reported-down
title: The control-plane operators report that a master node is not ready
component: node
severity: error
role: failure
reach: node
explanation: >-
  etcd, the API server, the controller manager and the scheduler each run on every control-plane
  node, so one node that is down degrades them all. The node itself was not collected, and this is
  what the operators say of it.
remediation: |
  Look at the node itself, and gather again with it included:
  $ oc describe node {{ hit.captures.node }}
  $ oc adm node-logs {{ hit.captures.node }} -u kubelet -u crio --tail=200
  Do not restart another control-plane node meanwhile: etcd has no member to spare.
signature:
  pattern: 'The master nodes not ready: node "(?<node>[^"]+)" not ready(?: since .* because (?<why>.*))?'
  in: [{kind: ClusterOperator}]
  per: [node]
inputs:
  nodes: {objects: Node}
when:
  - nodes.named(hit.captures.node).seen().size() == 0
  - '!cluster.changing || cluster.failing || lasted(hit.first_seen, "30m")'
message: "Node {{ hit.captures.node }} is not ready: {{ hit.captures.why.orValue('no reason was given') }}"
subjects: '"Node/" + hit.captures.node'
cases:
  - name: only the operators were collected
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready since 2024-03-05 11:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
    expect: found
    says: Node cp-a is not ready
  - name: the node speaks for itself
    objects: [*operator, {kind: Node, metadata: {name: cp-a}}]
    expect: clear
