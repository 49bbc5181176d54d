id: network-ip-families-differ
title: The cluster's networks do not have matching IP families
component: network
severity: error
explanation: >-
  The cluster network, the service network and OVN's internal subnets must all be IPv4, all IPv6, or
  all dual-stack. One has an IP family that another lacks, as after half of a conversion to
  dual-stack, and the network operator rejects the configuration.
remediation: |
  Compare the families of the ranges:
  $ oc get network.operator.openshift.io cluster -o yaml
  Add or remove an IP family in clusterNetwork and serviceNetwork in one edit of network.config.openshift.io/cluster. Remove any internal subnet of a family that the cluster does not have.
signature:
  pattern:
    - 'spec\.clusterNetwork and spec\.serviceNetwork must either both be IPv4-only'
    - 'Network must have matching IP families'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'spec.clusterNetwork and spec.serviceNetwork must either both be IPv4-only'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'ClusterNetwork and ServiceNetwork must have matching IP families'}
cases:
  - name: only the pod network became dual-stack
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.clusterNetwork and spec.serviceNetwork must either both be IPv4-only, both be IPv6-only, or both be dual-stack).'}]}
    expect: found
  - name: an internal subnet has the other family
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [JoinSubnet fd99::/64 and ClusterNetwork must have matching IP families]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.clusterNetwork and spec.serviceNetwork must either both be IPv4-only, both be IPv6-only, or both be dual-stack).'}]}
    expect: clear
