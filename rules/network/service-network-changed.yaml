id: service-network-changed
title: The service network was changed on a running cluster
component: network
severity: error
explanation: >-
  Every Service has an address out of serviceNetwork, so that range cannot be replaced or resized.
  Only a second IP family can be added or removed, and not during a migration. The network operator
  refuses the change. It keeps the running network as it is and applies nothing more, an update
  included.
remediation: |
  Compare spec.serviceNetwork with the range in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Put the range in use back with `oc edit network.config.openshift.io cluster`.
signature:
  pattern:
    - 'unsupported change to ServiceNetwork'
    - 'cannot change ServiceNetwork'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'unsupported change to ServiceNetwork'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot change ServiceNetwork during migration'}
cases:
  - name: the range is replaced
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [unsupported change to ServiceNetwork].'}]}
    expect: found
  - name: it is edited during a migration
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ServiceNetwork during migration].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [unsupported change to ServiceNetwork].'}]}
    expect: clear
