id: dns-pods-have-no-node
title: No node is eligible to run the cluster's DNS pods
component: dns
severity: error
role: failure
explanation: >-
  The DNS daemon set wants no pods at all: its node selector matches no node, or every node has a
  taint that it does not tolerate. No pod in the cluster can resolve a name.
remediation: |
  Compare the placement with the nodes:
  $ oc get dns.operator.openshift.io default -o jsonpath='{.spec.nodePlacement}'
  $ oc get nodes --show-labels
  Correct or remove spec.nodePlacement.
signature:
  pattern: 'No DNS pods are desired'
  in: [{operator: dns}, {logs: openshift-dns-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'No DNS pods are desired; this could mean all nodes are tainted or unschedulable.'}
cases:
  - name: the selector matches nothing
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No DNS pods are desired; this could mean all nodes are tainted or unschedulable.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No DNS pods are desired; this could mean all nodes are tainted or unschedulable.'}]}
    expect: clear
