id: network-install-config-unreadable
title: The network operator cannot read the install-config in cluster-config-v1
component: network
severity: error
explanation: >-
  The operator takes the machine networks and the size of the control plane from the install-config
  that the installer left in the config map kube-system/cluster-config-v1. It cannot read or parse
  that, and so cannot work out the network's or the proxy's settings.
remediation: |
  See whether it exists, and holds valid YAML under install-config:
  $ oc -n kube-system get configmap cluster-config-v1 -o yaml
  Undo any edit, or restore the config map from a backup.
signature:
  pattern:
    - '(?:unable to retrieve cluster config|Error getting cluster config configmap).*"cluster-config-v1" not found'
    - 'to bootstrap OVN, unable to unmarshal install-config'
    - 'missing install-config in configmap'
    - 'noProxy settings: (?:invalid install-config|Machine\w+ has an invalid CIDR)'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/node_identity.go, text: 'unable to bootstrap OVN, unable to retrieve cluster config: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'unable to bootstrap OVN, unable to unmarshal install-config: %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/util/proxyconfig/no_proxy.go, text: 'missing install-config in configmap'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/util/proxyconfig/no_proxy.go, text: 'invalid install-config: %v\njson:\n%s'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while reconciling platform networking resources: Unable to bootstrap OVN, unable to retrieve cluster config: configmaps "cluster-config-v1" not found'}]}
    expect: found
  - name: it does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while reconciling platform networking resources: Unable to bootstrap OVN, unable to unmarshal install-config: yaml: line 4: did not find expected key'}]}
    expect: found
  - name: its key is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Could not update proxy 'cluster' status: failed to merge user/system noProxy settings: missing install-config in configmap"}]}
    expect: found
  - name: the proxy's controller cannot parse it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Could not update proxy 'cluster' status: failed to merge user/system noProxy settings: invalid install-config: yaml: line 4"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while reconciling platform networking resources: Unable to bootstrap OVN, unable to retrieve cluster config: configmaps "cluster-config-v1" not found'}]}
    expect: clear
