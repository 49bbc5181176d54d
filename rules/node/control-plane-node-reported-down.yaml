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
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/node/node_controller.go, text: 'The master nodes not ready:'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/node/node_controller.go, text: 'node %q not ready since %s because'}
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
  - name: it is rebooting for an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready since 2024-03-05 11:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
              lastTransitionTime: "2024-03-05T11:55:00Z"
    expect: clear
