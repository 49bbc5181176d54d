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
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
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
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a crio[1500]: level=info msg="Started container"
        Mar 05 11:59:30 node-a kubenswrapper[1600]: "Fast updating node status as it just became ready"
    expect: clear
  - name: one line among many, on a node that is down
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    files:
      node.journal: |
        Mar 05 11:58:10 node-a kernel: Command line: root=UUID=1a2b rw
        Mar 05 11:58:20 node-a systemd[1]: Reached target Slice Units.
        Mar 05 11:58:30 node-a systemd[1]: Reached target Swaps.
        Mar 05 11:58:40 node-a systemd[1]: Reached target Path Units.
        Mar 05 11:58:50 node-a systemd[1]: Listening on udev Control Socket.
        Mar 05 11:59:00 node-a NetworkManager[900]: <warn> device (ens3): IP address 192.0.2.21 cannot be configured because it is already in use in the network by host 52:54:00:00:00:01
    expect: found
