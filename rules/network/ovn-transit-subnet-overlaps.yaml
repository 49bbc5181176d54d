id: ovn-transit-subnet-overlaps
title: OVN's transit switch subnet overlaps another of the cluster's networks
component: network
severity: error
explanation: >-
  OVN-Kubernetes carries traffic between nodes over an internal transit switch subnet, by default
  100.88.0.0/16 or fd97::/64. Another range of the cluster overlaps it, so the configuration is
  refused: OVN pods exit at start, or the network operator does not apply it or begin a migration.
remediation: |
  See which ranges are in use:
  $ oc get network.operator.openshift.io cluster -o yaml
  Move the subnet to an unused range with an address for every node. Set ipv4.internalTransitSwitchSubnet or its ipv6 twin under spec.defaultNetwork.ovnKubernetesConfig with `oc edit network.operator.openshift.io cluster`. The OVN pods then restart.
signature:
  pattern:
    - 'transit switch subnet "[^"]+" overlaps |" overlaps transit switch subnet'
    - 'InternalTransitSwitchSubnet CIDR \S+ is already in use'
    - 'overlaps with network v[46]InternalTransitSwitchSubnet|InternalTransitSwitchSubnet\(\S+ overlaps with'
  in: [{operator: network}, {logs: openshift-network-operator}, {logs: openshift-ovn-kubernetes}]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/config/utils.go, text: '= "transit switch subnet"'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'v4InternalTransitSwitchSubnet %s and ClusterNetwork must have matching IP families'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network %s(%s) overlaps with network %s(%s)'}
cases:
  - name: the pod range holds the default
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps cluster subnet "100.88.0.0/14"
    expect: found
  - name: a chosen subnet is taken
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Whole or subset of v4InternalTransitSwitchSubnet CIDR 10.128.0.0/16 is already in use]).'}]}
    expect: found
  - name: it holds up a live migration
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network clusterNetwork(100.88.0.0/15) overlaps with network v4InternalTransitSwitchSubnet(100.88.0.0/16)).'}]}
    expect: found
  - name: another subnet overlaps
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"
    expect: clear
