id: overlay-mtu-too-large
title: The cluster network's MTU does not fit the node's interface
component: network
severity: error
reach: node
explanation: >-
  Pod traffic between nodes is wrapped in a tunnel, so the node's interface needs an MTU of at least
  the cluster network's MTU plus the tunnel's headers. This node's MTU is smaller, and the network
  plugin refuses to run on it.
remediation: |
  Compare the two values:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
  $ oc debug node/{{ hit.node }} -- chroot /host ip -d link
  Leave 100 bytes for OVN-Kubernetes (146 with IPsec) or 50 for OpenShiftSDN. Raise the MTU of the interface and of the network behind it, or lower the cluster's: in the install manifests for a new cluster, and by the MTU migration procedure for a running one.
signature:
  pattern: 'is too small for specified overlay MTU'
  in: [{logs: openshift-ovn-kubernetes}, {logs: openshift-sdn}, {operator: network}]
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/default_node_network_controller.go, text: 'is too small for specified overlay MTU'}
cases:
  - name: the overlay is as large as the interface
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x2x4z/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z failed to start default node network controller: interface MTU (1400) is too small for specified overlay MTU (1458)
    expect: found
    says: interface MTU (1400)
  - name: the check passes
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x2x4z/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 node.go:1] MTU (1500) of network interface br-ex is big enough to deal with Geneve header overhead (sum 1458).
    expect: clear
