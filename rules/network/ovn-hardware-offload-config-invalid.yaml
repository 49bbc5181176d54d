id: ovn-hardware-offload-config-invalid
title: The hardware-offload-config config map has an invalid value
component: network
severity: error
explanation: >-
  mgmt-port-resource-count, which sets how many management ports a node with a DPU or smart NIC has,
  must be a number above zero. The network operator cannot work out OVN's configuration, and applies
  nothing.
remediation: |
  Read the config map:
  $ oc -n openshift-network-operator get configmap hardware-offload-config -o yaml
  Correct or remove that key.
signature:
  pattern: 'invalid mgmt-port-resource-count value'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-5.0, file: pkg/network/ovn_kubernetes.go, text: 'invalid mgmt-port-resource-count value %q'}
cases:
  - name: the count is zero
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Internal error while reconciling platform networking resources: unable to bootstrap OVN config, err: invalid mgmt-port-resource-count value "0": must be > 0'
    expect: found
  - name: a node has two modes
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Internal error while reconciling platform networking resources: node worker-a has multiple hardware offload labels'
    expect: clear
