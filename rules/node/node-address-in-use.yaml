id: node-address-in-use
title: Another host on the network has a node's IP address
component: node
severity: error
explanation: >-
  NetworkManager found a duplicate address: a different machine answers for the IP that it was about
  to configure, so it left the interface without it.
remediation: |
  Find the machine with the MAC address that the message gives, and remove the address conflict there or in the DHCP reservations. Then, on the node's console:
  $ nmcli device status
signature:
  pattern: 'IP address \S+ cannot be configured because it is already in use'
  in: [{unit: "*"}]
only_if_failing: true
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/core/devices/nm-device.c, text: 'cannot be configured because it is already in use'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a NetworkManager[900]: <warn> device (ens3): IP address 192.0.2.21 cannot be configured because it is already in use in the network by host 52:54:00:00:00:01
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a NetworkManager[900]: <warn> device (ens3): IP address 192.0.2.21 cannot be configured because it is already in use in the network by host 52:54:00:00:00:01
    expect: clear
