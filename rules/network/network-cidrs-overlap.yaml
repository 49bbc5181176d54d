id: network-cidrs-overlap
title: The cluster network and service network CIDRs overlap
component: network
severity: error
explanation: >-
  Each range of the cluster network, the service network and any hybrid overlay must have addresses
  of its own. Two of them overlap, so the network configuration is invalid, and is not applied until
  it is corrected.
remediation: |
  Compare spec with the ranges in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  On a running cluster, put those back. For a new one, choose ranges that overlap neither each other nor the machine network.
signature:
  pattern:
    - 'configuration is invalid \(CIDRs \S+ and \S+ overlap'
    - 'or subset of (?:Cluster|Service)Network CIDR \S+ is already in use'
    - '(?:cluster|service|hybrid overlay) subnet "[^"]+" overlaps (?:cluster|service|hybrid overlay) subnet'
  in: [{operator: network}, {logs: openshift-network-operator}, {logs: openshift-ovn-kubernetes}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/util/ip/addr.go, text: 'CIDRs %s and %s overlap'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'Whole or subset of ServiceNetwork CIDR %s is already in use: %s'}
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/config/errors.go, text: '%s %q overlaps %s %q'}
cases:
  - name: the service range lies in the pod range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (CIDRs 10.128.0.0/16 and 10.128.0.0/14 overlap).'}]}
    expect: found
  - name: the plugin's own check finds it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Whole or subset of ServiceNetwork CIDR 10.128.0.0/16 is already in use: CIDRs 10.128.0.0/14 and 10.128.0.0/16 overlap]).'}]}
    expect: found
  - name: OVN's own check finds it
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z illegal network configuration: service subnet "10.128.0.0/16" overlaps cluster subnet "10.128.0.0/14"
    expect: found
  - name: an internal subnet is in the way
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Whole or subset of v4InternalJoinSubnet CIDR 10.128.0.0/16 is already in use: CIDRs 10.128.0.0/14 and 10.128.0.0/16 overlap]).'}]}
    expect: clear
