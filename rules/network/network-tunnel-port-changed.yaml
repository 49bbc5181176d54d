id: network-tunnel-port-changed
title: The overlay's Geneve or VXLAN port was changed, or is invalid
component: network
severity: error
explanation: >-
  All nodes must use one UDP port for the tunnels between them, so it is fixed at installation. The
  configuration names a port that the network operator cannot apply. It keeps the running network as
  it is and applies nothing more, an update included.
remediation: |
  Compare the port with the one that was last applied:
  $ oc get network.operator.openshift.io cluster -o yaml
  $ oc -n openshift-network-operator get configmap applied-cluster -o yaml
  Put genevePort or vxlanPort back. The defaults are 6081 and 4789.
signature:
  pattern:
    - 'cannot change ovn-kubernetes genevePort'
    - 'cannot change openshift-sdn vxlanPort'
    - 'invalid GenevePort '
    - 'invalid VXLANPort '
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'cannot change ovn-kubernetes genevePort'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'cannot change openshift-sdn vxlanPort'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'invalid GenevePort %d'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'invalid VXLANPort %d'}
cases:
  - name: the Geneve port is edited
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes genevePort].'}]}
    expect: found
  - name: the VXLAN port is edited
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change openshift-sdn vxlanPort].'}]}
    expect: found
  - name: the Geneve port is out of range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid GenevePort 70000]).'}]}
    expect: found
  - name: the VXLAN port is out of range
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid VXLANPort 70000]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes genevePort].'}]}
    expect: clear
