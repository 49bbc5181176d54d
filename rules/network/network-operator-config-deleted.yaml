id: network-operator-config-deleted
title: The network operator's configuration object was deleted
component: network
severity: error
explanation: >-
  The object network.operator.openshift.io/cluster says what network to run, and it is gone. The
  network's pods keep running, but the operator no longer maintains or updates them.
remediation: |
  Confirm it, and read the configuration that was last applied:
  $ oc get network.operator.openshift.io
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Create the object again, under the name cluster and with that configuration as its spec.
signature:
  pattern: 'Operator configuration \S+ was deleted'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Operator configuration %s was deleted'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Operator configuration /cluster was deleted'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Operator configuration /cluster was deleted'}]}
    expect: clear
