id: node-has-several-offload-labels
title: A node has more than one hardware offload label
component: network
severity: error
explanation: >-
  A node can be a DPU, a DPU host or a smart NIC node, each marked by a label, and OVN-Kubernetes
  runs differently on each. This node has several of those labels, so the network operator cannot
  decide and applies nothing.
remediation: |
  See which labels the node has:
  $ oc get node {{ hit.captures.node }} --show-labels
  Keep one of network.operator.openshift.io/dpu, dpu-host and smart-nic, and remove the others.
signature:
  pattern: 'ode (?<node>\S+) has multiple hardware offload labels'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'node %s has multiple hardware offload labels'}
cases:
  - name: it is both a DPU host and a smart NIC node
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while reconciling platform networking resources: Unable to bootstrap OVN config, err: Node worker-2 has multiple hardware offload labels.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while reconciling platform networking resources: Unable to bootstrap OVN config, err: Node worker-2 has multiple hardware offload labels.'}]}
    expect: clear
