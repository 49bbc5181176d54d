id: virtual-ip-changed
title: The first API or ingress virtual IP was changed
component: network
severity: error
explanation: >-
  The first virtual IP (VIP) of the API and of ingress is fixed at installation: only a second one
  can be added or removed. The network operator refuses the edit to the Infrastructure object, and
  the addresses in use stay as they are.
remediation: |
  Compare spec.platformSpec with the addresses in use, under status.platformStatus:
  $ oc get infrastructure cluster -o yaml
  Put the address in use first again with `oc edit infrastructure cluster`.
signature:
  pattern: 'first VIP cannot be modified'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/sync_specstatus.go, text: "first VIP cannot be modified, have '%s' and requested '%s'"}
cases:
  - name: the API's address is replaced
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on syncing API VIPs: first VIP cannot be modified, have '192.0.2.5' and requested '192.0.2.9'"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on syncing API VIPs: first VIP cannot be modified, have '192.0.2.5' and requested '192.0.2.9'"}]}
    expect: clear
