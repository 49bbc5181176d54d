id: node-ip-not-found
title: A node finds no IP address to use as its own
component: network
severity: error
role: class
reach: node
explanation: >-
  At boot, nodeip-configuration chooses the node's address from the interface that has the default
  route or is in the hinted subnet. It finds none, so the kubelet and CRI-O are not given an
  address.
remediation: |
  On the node, over SSH or the console, see the addresses and routes:
  $ ip -brief address
  $ ip route
  Give the node an address and a default route, or correct /etc/default/nodeip-configuration, and reboot it.
signature:
  pattern: 'Failed to find node IP'
  in: [{unit: nodeip-configuration}]
  cleared_by: 'Chosen Node IP'
only_if_failing: true
explains: [node-service-failed, kubelet-dependency-failed]
explained_by: [virtual-ip-on-no-interface]
sources:
  - {repo: openshift/baremetal-runtimecfg, release: release-4.16, file: cmd/runtimecfg/node-ip.go, text: 'Failed to find node IP'}
cases:
  - name: no default route
    files:
      node.journal: |
        Mar 05 11:59:00 node-a nodeip-configuration[7]: level=fatal msg="error in node-ip set: Failed to find node IP"
    expect: found
  - name: one is chosen
    files:
      node.journal: |
        Mar 05 11:59:00 node-a nodeip-configuration[7]: level=info msg="Chosen Node IPs: [192.0.2.5]"
    expect: clear
