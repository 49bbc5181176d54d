id: network-cidr-invalid
title: A cluster or service network CIDR is missing or malformed
component: network
severity: error
explanation: >-
  The network configuration needs at least one clusterNetwork entry and one serviceNetwork entry for
  each IP family, each a valid CIDR. One is absent, surplus or cannot be parsed, so the network
  operator rejects the configuration and applies nothing.
remediation: |
  Compare spec with the ranges in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Correct the entry that the message names with `oc edit network.config.openshift.io cluster`.
signature:
  pattern:
    - 'could not parse spec\.serviceNetwork'
    - 'could not parse spec\.clusterNetwork'
    - 'Network must have at least 1 entry'
    - '(?:Cluster|Service)Network cannot be empty'
    - 'spec\.serviceNetwork must contain at most one IPv4 and one IPv6 network'
    - 'ServiceNetwork must have either a single CIDR or a dual-stack pair'
    - 'ServiceNetwork must have exactly 1 entry'
    - 'error parsing CIDR from ClusterNetwork entry'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'could not parse spec.serviceNetwork %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'could not parse spec.clusterNetwork %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'spec.serviceNetwork must have at least 1 entry'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'ClusterNetwork cannot be empty'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: 'spec.serviceNetwork must contain at most one IPv4 and one IPv6 network'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'ServiceNetwork must have either a single CIDR or a dual-stack pair of CIDRs'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'ServiceNetwork must have exactly 1 entry'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'error parsing CIDR from ClusterNetwork entry'}
cases:
  - name: a service range does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (could not parse spec.serviceNetwork 172.30.0.0: invalid CIDR address: 172.30.0.0).'}]}
    expect: found
  - name: a pod range does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (could not parse spec.clusterNetwork 10.128.0/14).'}]}
    expect: found
  - name: there is no service range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.serviceNetwork must have at least 1 entry).'}]}
    expect: found
  - name: the operator's copy has no range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [ClusterNetwork cannot be empty]).'}]}
    expect: found
  - name: two service ranges have one family
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (spec.serviceNetwork must contain at most one IPv4 and one IPv6 network).'}]}
    expect: found
  - name: OVN-Kubernetes is given three service ranges
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [ServiceNetwork must have either a single CIDR or a dual-stack pair of CIDRs]).'}]}
    expect: found
  - name: OpenShiftSDN is given two service ranges
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [ServiceNetwork must have exactly 1 entry]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (could not parse spec.serviceNetwork 172.30.0.0: invalid CIDR address: 172.30.0.0).'}]}
    expect: clear
  - name: a changed entry does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Not applying unsafe configuration change: invalid configuration: [error parsing CIDR from ClusterNetwork entry 10.128.0.0/44: invalid CIDR address: 10.128.0.0/44].'
    expect: found
