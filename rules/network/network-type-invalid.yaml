id: network-type-invalid
title: The network type is missing or not supported by this release
component: network
severity: error
explanation: >-
  The configuration names no network plugin, or one that the network operator cannot deploy, such as
  OpenShiftSDN after 4.16. The operator rejects it and applies nothing.
remediation: |
  Read the type that is asked for, and the one in use:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.networkType} {.status.networkType}'
  On a running cluster, put the one in use back. For a new cluster, install with OVNKubernetes.
signature:
  pattern:
    - 'spec\.networkType is required'
    - 'unsupported network type '
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'spec.networkType is required'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/render.go, text: 'unsupported network type %q'}
cases:
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.networkType is required).'}]}
    expect: found
  - name: the release has dropped the plugin
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [unsupported network type "OpenShiftSDN"]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.networkType is required).'}]}
    expect: clear
