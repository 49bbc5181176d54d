id: auth-ignores-custom-router-nodes
title: The authentication operator overlooks routers on nodes without the worker label
component: authentication
severity: error
explanation: >-
  In early 4.6 the operator counts only workers and schedulable masters as able to run routers. Here
  the routers run well on nodes with another role, yet it reports itself unavailable, which stops the update.
remediation: |
  Confirm that the routers are ready, and see the roles of their nodes:
  $ oc -n openshift-ingress get pods -o wide
  $ oc get nodes
  Point the update at a later 4.6.z. Adding the label node-role.kubernetes.io/worker to one ready node also satisfies the check, but lets ordinary workloads onto it.
signature:
  pattern: 'Authentication requires functional ingress which requires at least one schedulable and ready node'
  # The fix added this count to the message.
  unless: 'custom target nodes'
  in: [{operator: authentication}]
inputs:
  routers: {objects: Pod, namespace: openshift-ingress, name: router-*}
  nodes: {objects: Node}
let:
  serving: routers.filter(r, r.ready())
when: routers.exists(r, r.ready())
evidence: serving
only_if_claimed: true
bugs:
  - id: BZ-1893803
    evidence: derived
    affects: {running: "4.6"}
    fixed_in: [release-4.6]
    confirmed_by: serving.exists(r, nodes.named(r.spec.nodeName).exists(n, n.ready() && !("worker" in n.roles())))
    to_confirm: Check that the routers' nodes are ready and lack the worker role.
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressnodesavailable/ingress_nodes_available_controller.go, text: 'Authentication requires functional ingress which requires at least one schedulable and ready node'}
cases:
  - name: the routers run on infra nodes
    cluster: &update {version: 4.5.16, target: 4.6.1}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", message: "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes and 3 master nodes"}]}
      - &pod {kind: Pod, metadata: {name: router-default-1, namespace: openshift-ingress}, spec: {nodeName: infra-a}, status: {conditions: [{type: Ready, status: "True"}]}}
      - {kind: Node, metadata: {name: infra-a, labels: {node-role.kubernetes.io/infra: ""}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    bugs: {BZ-1893803: confirmed}
  - name: the routers really have nowhere to run
    cluster: *update
    objects: [*operator, {kind: Pod, metadata: {name: router-default-1, namespace: openshift-ingress}, status: {phase: Pending}}]
    expect: clear
  - name: the routers' nodes were not collected
    cluster: {version: 4.5.16, target: 4.6.1}
    objects: [*operator, *pod]
    expect: found
    bugs: {BZ-1893803: suspected}
