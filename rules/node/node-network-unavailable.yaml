id: node-network-unavailable
title: A node's network is marked unavailable
component: node
severity: error
role: failure
reach: node
explanation: >-
  The node has the NetworkUnavailable condition, which the cloud provider or network plugin sets
  until it has set up the node's routes. While it stands, the node is tainted and gets no new pods.
remediation: |
  The condition's reason says who set it. Then look at the network pods on the node:
  $ oc describe node {{ node }}
  $ oc get pods -A --field-selector spec.nodeName={{ node }}
  It is cleared when the network plugin has started on the node.
inputs:
  nodes: {objects: Node}
for_each: {node: nodes}
let:
  unavailable: node.condition("NetworkUnavailable")
when: node.is("NetworkUnavailable") && lasted(unavailable, "10m")
message: "Node {{ node }} has had NetworkUnavailable {{ for_how_long(unavailable) }}: {{ unavailable.message.orValue(unavailable.reason) }}"
evidence: unavailable
cases:
  - name: no route after an hour
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: NetworkUnavailable, status: "True", reason: NoRouteCreated, message: Node created without a route, lastTransitionTime: "2024-03-05T11:00:00Z"}]}}
    expect: found
    says: without a route
  - name: a new node
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: NetworkUnavailable, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z", message: 'Node created without a route'}]}
    expect: clear
