id: auth-no-ingress-nodes
title: No ready worker node can be scheduled to run the routers
component: authentication
severity: error
role: failure
explanation: >-
  Logins go through a route, so the authentication operator checks that some node can run a router.
  It finds no ready worker, no schedulable control-plane node and no node that matches the routers'
  own placement.
remediation: |
  See whether workers are missing, not ready or waiting for their certificates:
  $ oc get nodes
  $ oc get csr
  $ oc -n openshift-machine-api get machines
  Bring at least one worker in. A cluster that is meant to have none needs mastersSchedulable in scheduler/cluster.
signature:
  pattern: 'Authentication requires functional ingress which requires at least one schedulable and ready node'
  in: [{operator: authentication}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressnodesavailable/ingress_nodes_available_controller.go, text: 'Authentication requires functional ingress which requires at least one schedulable and ready node'}
cases:
  - name: no worker has joined
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: &text "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods)."}]}
    expect: found
    says: Got 0 worker nodes
  - name: the operator is available again
    objects:
      - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Available, status: "True", message: *text}]}}
    expect: clear
