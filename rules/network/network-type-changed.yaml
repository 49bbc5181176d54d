id: network-type-changed
title: The network type was changed without a matching migration
component: network
severity: error
explanation: >-
  The network plugin of a running cluster can be replaced only by a migration, and only by the
  plugin that the migration names. networkType or the migration's target was edited outside that
  procedure, and the network operator refuses the change. It keeps the running network as it is and
  applies nothing more, an update included.
remediation: |
  Compare the type under spec with the one in use under status, and with any migration:
  $ oc get network.config.openshift.io cluster -o yaml
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.migration}'
  Put the edited field back, then follow the documented migration or its rollback step by step.
signature:
  pattern:
    - 'cannot change default network type'
    - 'can only change default network type to the target migration network type'
    - 'cannot change migration network type after migration has started'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot change default network type'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/render.go, text: 'can only change default network type to the target migration network type'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/render.go, text: 'cannot change migration network type after migration has started'}
cases:
  - name: there is no migration
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change default network type when not doing migration].'}]}
    expect: found
  - name: the migration has another target
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [can only change default network type to the target migration network type].'}]}
    expect: found
  - name: the target is edited midway
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change migration network type after migration has started].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change default network type when not doing migration].'}]}
    expect: clear
