id: network-migration-unsupported
title: A network plugin migration is requested where it is not supported
component: network
severity: error
explanation: >-
  The configuration asks for a migration of the network type or its features, and this release, a
  hosted cluster or the chosen plugin has no such migration. The network operator rejects the
  configuration and applies nothing.
remediation: |
  Read what is requested, in spec.migration and in the annotation network.openshift.io/network-type-migration:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.migration}'
  $ oc get network.config.openshift.io cluster -o yaml
  If it is left from a migration that has finished, remove it. Otherwise also put spec.networkType back to the type under status.
signature:
  pattern:
    - 'network type migration is not supported'
    - 'network feature migration is not supported'
    - 'live migration is not supported on HyperShift clusters'
    - 'live migration is unsupported in a HyperShift environment'
    - 'live migration is only supported for OVNKubernetes and OpenShiftSDN'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'network type migration is not supported'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'network feature migration is not supported'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network type live migration is not supported on HyperShift clusters'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/render.go, text: 'live migration is unsupported in a HyperShift environment'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network type live migration is only supported for OVNKubernetes and OpenShiftSDN CNI'}
cases:
  - name: the release has no migration
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [network type migration is not supported]).'}]}
    expect: found
  - name: its features were left in the spec
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [network feature migration is not supported]).'}]}
    expect: found
  - name: the cluster is hosted
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (live migration is not supported on HyperShift clusters).'}]}
    expect: found
  - name: the operator's own check finds it hosted
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [live migration is unsupported in a HyperShift environment].'}]}
    expect: found
  - name: the target is another vendor's plugin
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (live migration is only supported for OVNKubernetes and OpenShiftSDN).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [network type migration is not supported]).'}]}
    expect: clear
