id: cluster-network-host-prefix-changed
title: The cluster network's hostPrefix was changed on a running cluster
component: network
severity: error
explanation: >-
  Each node already holds a subnet of the size hostPrefix, so that size is fixed at installation.
  The network operator refuses the change. It keeps the running network as it is and applies nothing
  more, an update included.
remediation: |
  Compare spec.clusterNetwork with the values in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Put the hostPrefix in use back with `oc edit network.config.openshift.io cluster`.
signature:
  pattern: "modifying a clusterNetwork's hostPrefix value is unsupported"
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: "modifying a clusterNetwork's hostPrefix value is unsupported"}
cases:
  - name: the prefix is edited
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Not applying unsafe configuration change: invalid configuration: [modifying a clusterNetwork's hostPrefix value is unsupported]."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Not applying unsafe configuration change: invalid configuration: [modifying a clusterNetwork's hostPrefix value is unsupported]."}]}
    expect: clear
