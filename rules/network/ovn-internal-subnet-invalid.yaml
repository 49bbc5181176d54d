id: ovn-internal-subnet-invalid
title: An internal OVN subnet is not a valid CIDR
component: network
severity: error
explanation: >-
  The join, transit switch or masquerade subnet that is configured for OVN-Kubernetes cannot be
  parsed. The network operator rejects the configuration and applies nothing.
remediation: |
  Read the subnets:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig}'
  Write the one that the message names as an address with a prefix length, or remove it to use the default.
signature:
  pattern: 'v[46]Internal\w*Subnet is invalid:'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: '%s is invalid: %s'}
cases:
  - name: the prefix length is left out
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalJoinSubnet is invalid: invalid CIDR address: 100.65.0.0]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [v4InternalJoinSubnet is invalid: invalid CIDR address: 100.65.0.0]).'}]}
    expect: clear
