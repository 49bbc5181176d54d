id: configure-ovs-duplicate-connection-name
title: Two NetworkManager profiles with one name keep br-ex from being built
component: network
severity: error
reach: node
explanation: >-
  configure-ovs looks up the parent of the node's VLAN by profile name. When two profiles share the
  name it gets two answers, and nmcli rejects them as a vlan.parent. The node boots without br-ex.
remediation: |
  On the console of {{ hit.node }}, find the name that is listed twice:
  $ nmcli -f NAME,UUID,DEVICE,FILENAME connection show
  Remove the one that has no device with `nmcli connection delete uuid <uuid>`, and reboot. If a MachineConfig writes it, remove it there too.
signature:
  # The value starts with a line break, so the message's beginning may be on the line before.
  pattern: "' is neither an UUID nor an interface name"
  in: [{unit: ovs-configuration}]
  cleared_by: '(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
  quiet_after: never
bugs:
  - {id: OCPBUGS-24356, fixed_in: [release-4.14, release-4.15, release-4.16]}
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/libnm-core-impl/nm-setting-vlan.c, text: "' is neither an UUID nor an interface name"}
cases:
  - name: the message spans two lines
    cluster: {version: 4.14.3}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: Error: Failed to add 'ovs-if-phys0' connection: vlan.parent: '
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: bond0' is neither an UUID nor an interface name
    expect: found
    bugs: {OCPBUGS-24356: confirmed}
  - name: the profile is added
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: Connection 'ovs-if-phys0' (0d5c1a22-7e1f-4c0b-9a55-3f1f6f0a9b11) successfully added.
    expect: clear
