id: network-migration-blocked-by-egress-router
title: Egress router pods keep the live migration from starting
component: network
severity: error
explanation: >-
  OpenShiftSDN's egress router pods get a macvlan interface through an annotation that
  OVN-Kubernetes does not support. The network operator does not start the live migration while any
  such pod exists.
remediation: |
  Find the pods, which have a value in the last column:
  $ oc get pods -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,MACVLAN:.metadata.annotations.pod\.network\.openshift\.io/assign-macvlan'
  Remove them and their controllers, and create EgressRouter objects after the migration.
signature:
  pattern: 'live migration is not supported for pods with'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network type live migration is not supported for pods with %q annotation.'}
cases:
  - name: one such pod runs
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network type live migration is not supported for pods with "pod.network.openshift.io/assign-macvlan" annotation. Please remove all egress router pods).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network type live migration is not supported for pods with "pod.network.openshift.io/assign-macvlan" annotation. Please remove all egress router pods).'}]}
    expect: clear
