id: virtual-ip-outside-machine-network
title: An API or ingress virtual IP lies outside the machine networks
component: network
severity: error
explanation: >-
  The network operator checks each virtual IP (VIP) in the Infrastructure object against the machine
  networks that are listed there. One is in none of them, so the operator is degraded and does not
  pass the new values on to the nodes.
remediation: |
  Compare the virtual IPs with machineNetworks, under spec.platformSpec:
  $ oc get infrastructure cluster -o yaml
  Add the subnet that holds {{ hit.captures.address }} at the end of machineNetworks, or correct the address.
signature:
  pattern: "VIP '(?<address>[^']+)' cannot be found in any machine network"
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/validations.go, text: "VIP '%s' cannot be found in any machine network"}
cases:
  - name: the subnet is not listed
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating API VIPs and Machine Networks: VIP '192.0.2.5' cannot be found in any machine network"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating API VIPs and Machine Networks: VIP '192.0.2.5' cannot be found in any machine network"}]}
    expect: clear
