id: additional-network-invalid
title: An additional network's definition is invalid
component: network
severity: error
explanation: >-
  The network operator turns each entry of spec.additionalNetworks into a
  NetworkAttachmentDefinition. One entry has no name, an unknown type, or a CNI or IPAM
  configuration that is not valid. The operator rejects the whole configuration for it, and applies
  nothing.
remediation: |
  Read the entries:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.additionalNetworks}'
  Correct or remove the one that the message describes. rawCNIConfig must be valid JSON.
signature:
  pattern:
    - '[Ff]ailed to Unmarshal RawCNIConfig'
    - 'Additional Network Name cannot be nil'
    - 'unknown or unsupported NetworkType'
    - 'invalid IPAM type'
    - 'invalid Macvlan mode'
    - 'configuration is invalid .*invalid (?:static address|gateway|route destination):'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/additional_networks.go, text: 'Failed to Unmarshal RawCNIConfig: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/additional_networks.go, text: 'Additional Network Name cannot be nil'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'unknown or unsupported NetworkType: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/additional_networks.go, text: 'invalid IPAM type: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/additional_networks.go, text: 'invalid Macvlan mode: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/additional_networks.go, text: 'invalid static address: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/multus_ipam.go, text: 'failed to Unmarshal RawCNIConfig'}
cases:
  - name: the JSON is broken
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Failed to Unmarshal RawCNIConfig: [123 34]]).'}]}
    expect: found
  - name: it has no name
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Additional Network Name cannot be nil]).'}]}
    expect: found
  - name: its type is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [unknown or unsupported NetworkType: Bridge]).'}]}
    expect: found
  - name: its IPAM type is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid IPAM type: pool]).'}]}
    expect: found
  - name: its macvlan mode is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid Macvlan mode: trunk]).'}]}
    expect: found
  - name: a static address is malformed
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid static address: invalid CIDR address: 10.1.1.7]).'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [Failed to Unmarshal RawCNIConfig: [123 34]]).'}]}
    expect: clear
  - name: as release 5 words it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'The operator configuration is invalid (invalid configuration: [failed to Unmarshal RawCNIConfig: {x]).'
    expect: found
