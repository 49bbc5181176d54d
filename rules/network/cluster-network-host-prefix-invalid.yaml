id: cluster-network-host-prefix-invalid
title: The hostPrefix does not fit the cluster network's CIDR
component: network
severity: error
explanation: >-
  hostPrefix is the size of the subnet that each node takes out of the cluster network. This one is
  larger than the whole CIDR, or too small to hold pods, so the network configuration is invalid and
  is not applied.
remediation: |
  Read the entries:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.clusterNetwork}'
  Use a prefix that is longer than the CIDR's own: the defaults are 23 within a /14 for IPv4, and IPv6 needs 64. On a running cluster, put back the values under status.
signature:
  pattern: 'hostPrefix \d+ is (?:larger than its cidr|too small)'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'hostPrefix %d is larger than its cidr %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'hostPrefix %d is too small, must be a /%d or larger'}
cases:
  - name: a node's subnet is larger than the range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (hostPrefix 12 is larger than its cidr 10.128.0.0/14).'}]}
    expect: found
  - name: a node's subnet is too small
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (hostPrefix 31 is too small, must be a /30 or larger).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (hostPrefix 12 is larger than its cidr 10.128.0.0/14).'}]}
    expect: clear
