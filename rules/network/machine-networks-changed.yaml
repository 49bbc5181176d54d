id: machine-networks-changed
title: The first machine network was changed or removed
component: network
severity: error
explanation: >-
  Machine networks can be added to the Infrastructure object, but the first cannot be modified and
  the list cannot be emptied. The network operator refuses the edit, and is degraded until it is
  taken back.
remediation: |
  Compare machineNetworks under spec.platformSpec with those under status.platformStatus:
  $ oc get infrastructure cluster -o yaml
  Put the first entry back with `oc edit infrastructure cluster`, and list new subnets after it.
signature:
  pattern:
    - 'first machine network cannot be modified'
    - 'removing machine networks is forbidden'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/sync_specstatus.go, text: "first machine network cannot be modified, have '%s' and requested '%s'"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/sync_specstatus.go, text: 'removing machine networks is forbidden'}
cases:
  - name: the first is replaced
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on syncing machine networks: first machine network cannot be modified, have '192.0.2.0/24' and requested '198.51.100.0/24'"}]}
    expect: found
  - name: the list is emptied
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on syncing machine networks: removing machine networks is forbidden'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on syncing machine networks: first machine network cannot be modified, have '192.0.2.0/24' and requested '198.51.100.0/24'"}]}
    expect: clear
