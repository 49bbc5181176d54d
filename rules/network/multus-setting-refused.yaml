id: multus-setting-refused
title: disableMultiNetwork was changed, or conflicts with additional networks
component: network
severity: error
explanation: >-
  Whether the cluster runs Multus is fixed at installation, and additional networks need it. The
  network operator refuses a configuration that changes disableMultiNetwork, or that lists
  additional networks while Multus is disabled. It keeps the running network as it is and applies
  nothing more, an update included.
remediation: |
  Compare disableMultiNetwork with the value that was last applied:
  $ oc get network.operator.openshift.io cluster -o yaml
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Put that value back. If it is true, also remove spec.additionalNetworks.
signature:
  pattern:
    - 'cannot change DisableMultiNetwork'
    - 'additional networks cannot be specified without deploying Multus'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot change DisableMultiNetwork'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'additional networks cannot be specified without deploying Multus'}
cases:
  - name: Multus is switched off
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change DisableMultiNetwork].'}]}
    expect: found
  - name: a network is added without it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [additional networks cannot be specified without deploying Multus]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change DisableMultiNetwork].'}]}
    expect: clear
