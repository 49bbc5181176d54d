id: ovn-masquerade-subnet-overlaps
title: OVN's masquerade subnet overlaps another of the cluster's networks
component: network
severity: error
explanation: >-
  OVN-Kubernetes gives every host addresses from an internal masquerade subnet, for traffic between
  the host and services. Another range of the cluster overlaps it, so the configuration is refused:
  OVN pods exit at start, or the network operator does not apply it or begin a migration.
remediation: |
  See which ranges are in use:
  $ oc get network.operator.openshift.io cluster -o yaml
  Move the subnet to an unused range. Set gatewayConfig.ipv4.internalMasqueradeSubnet or its ipv6 twin under spec.defaultNetwork.ovnKubernetesConfig with `oc edit network.operator.openshift.io cluster`. It can be changed on a running cluster.
signature:
  pattern:
    - 'masquerade subnet "[^"]+" overlaps |" overlaps masquerade subnet'
    - 'InternalMasqueradeSubnet CIDR \S+ is already in use'
    - 'overlaps with network v[46]InternalMasqueradeSubnet|InternalMasqueradeSubnet\(\S+ overlaps with'
  in: [{operator: network}, {logs: openshift-network-operator}, {logs: openshift-ovn-kubernetes}]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/config/utils.go, text: '= "masquerade subnet"'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'v4InternalMasqueradeSubnet %s and ClusterNetwork must have matching IP families'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/cluster_config.go, text: 'network %s(%s) overlaps with network %s(%s)'}
cases:
  - name: the service range holds it
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z illegal network configuration: masquerade subnet "169.254.0.0/17" overlaps service subnet "169.254.0.0/16"
    expect: found
  - name: a chosen subnet is taken
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Whole or subset of v4InternalMasqueradeSubnet CIDR 172.30.0.0/29 is already in use]).'}]}
    expect: found
  - name: it holds up a live migration
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (network serviceNetwork(169.254.0.0/16) overlaps with network v4InternalMasqueradeSubnet(169.254.169.0/29)).'}]}
    expect: found
  - name: another subnet overlaps
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"
    expect: clear
