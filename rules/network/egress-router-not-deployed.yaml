id: egress-router-not-deployed
title: The network operator cannot deploy an egress router
component: network
severity: error
role: failure
explanation: >-
  For each EgressRouter object the operator creates a pod and its network attachment. It cannot for
  this one, and reports itself degraded until the object is corrected or removed. The pod network is
  not affected.
remediation: |
  Read the object that the message names:
  $ oc get egressrouters.network.operator.openshift.io -A -o yaml
  It needs at least one entry in spec.addresses. Correct it, or delete it.
signature:
  pattern: 'could not reconcile Egress Router'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/egress_router/egress_router_controller.go, text: 'could not reconcile Egress Router %s'}
cases:
  - name: it has no address
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not reconcile Egress Router shop/egress: Error: router without addresses'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not reconcile Egress Router shop/egress: Error: router without addresses'}]}
    expect: clear
