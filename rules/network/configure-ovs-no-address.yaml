id: configure-ovs-no-address
title: A node's br-ex bridge gets no IP address
component: network
severity: error
reach: node
explanation: >-
  The ovs-configuration service moved the node's interface into br-ex, and NetworkManager could not
  get an address for it. Usually DHCP gives no lease, because the server sees another MAC address or
  client ID than before.
remediation: |
  On the node, over SSH or the console, read what NetworkManager tried:
  $ journalctl -b -u NetworkManager --no-pager -n 200
  Make the DHCP server answer this node for each address family that its profile requires, and reboot it.
signature:
  pattern: 'Connection activation failed: IP configuration could not be reserved'
  in: [{unit: ovs-configuration}]
  cleared_by: '(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
only_if_failing: true
explains: [configure-ovs-failed, node-service-failed]
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/libnmc-base/nm-client-utils.c, text: 'IP configuration could not be reserved'}
cases:
  - name: no lease
    files:
      node.journal: |
        Mar 05 11:59:00 node-a configure-ovs.sh[7]: Error: Connection activation failed: IP configuration could not be reserved (no available address, timeout, etc.)
    expect: found
  - name: no device
    files:
      node.journal: |
        Mar 05 11:59:00 node-a configure-ovs.sh[7]: Error: Connection activation failed: No suitable device found for this connection
    expect: clear
