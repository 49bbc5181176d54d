id: configure-ovs-no-device-for-connection
title: NetworkManager finds no device for a port of the node's OVS bridge
component: network
severity: error
reach: node
explanation: >-
  configure-ovs copies the node's NetworkManager profile to make it a port of br-ex or br-ex1, and
  the copy matches no device, so the bridge is not built. This happens to a VLAN whose vlan.parent
  is the UUID of a profile that the script has just replaced.
remediation: |
  On the console of {{ hit.node }}, see which profile failed and what it is tied to:
  $ journalctl -b -u ovs-configuration
  $ nmcli -f connection.interface-name,vlan.parent connection show <profile>
  Give the parent as a device name, such as bond0, and not as a UUID. Then reboot the node.
signature:
  pattern: 'Failed to find a compatible device for this connection'
  in: [{unit: ovs-configuration}]
  cleared_by: '\+ exit 0|(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
  quiet_after: never
inputs:
  second_bridge: {pattern: 'ovs-if-phys1', in: [{unit: ovs-configuration}]}
  uuid_parents: {pattern: 'vlan[._]parent[ =:]+[0-9a-f]{8}-[0-9a-f]{4}-', in: [{unit: ovs-configuration}]}
bugs:
  - id: OCPBUGS-10379
    fixed_in: [release-4.12, release-4.13, release-4.14]
    suspected_by: second_bridge.on(hit.node).size() > 0
    confirmed_by: uuid_parents.on(hit.node).size() > 0
    to_confirm: Check whether br-ex1 is on a VLAN of the interface behind br-ex, with a UUID as its vlan.parent.
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/core/nm-manager.c, text: 'Failed to find a compatible device for this connection'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: templates/common/_base/files/configure-ovs-network.yaml, text: 'ovs-if-phys1'}
cases:
  - name: the second bridge's VLAN names its parent by UUID
    cluster: {version: 4.12.5}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: + nmcli c add type vlan con-name ovs-if-phys1 vlan.parent 0d5c1a22-7e1f-4c0b-9a55-3f1f6f0a9b11
        Mar 05 11:00:02 node-a configure-ovs.sh[9]: Error: Connection activation failed: Failed to find a compatible device for this connection
    expect: found
    bugs: {OCPBUGS-10379: confirmed}
  - name: another service's profile
    files:
      node.journal: |
        Mar 05 11:00:02 node-a storage-net.sh[9]: Error: Connection activation failed: Failed to find a compatible device for this connection
        Mar 05 11:00:03 node-a configure-ovs.sh[8]: + exit 0
    expect: clear
  - name: there is no second bridge
    cluster: {version: 4.12.5}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: + nmcli c add type vlan con-name ovs-if-phys0 vlan.parent 0d5c1a22-7e1f-4c0b-9a55-3f1f6f0a9b11
        Mar 05 11:00:02 node-a configure-ovs.sh[9]: Error: Connection activation failed: Failed to find a compatible device for this connection
    expect: found
    bugs: {OCPBUGS-10379: related}
  - name: the parent is given by name
    cluster: {version: 4.12.5}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: + nmcli c add type vlan con-name ovs-if-phys1 vlan.parent bond0
        Mar 05 11:00:02 node-a configure-ovs.sh[9]: Error: Connection activation failed: Failed to find a compatible device for this connection
    expect: found
    bugs: {OCPBUGS-10379: suspected}
