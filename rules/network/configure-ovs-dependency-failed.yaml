id: configure-ovs-dependency-failed
title: NetworkManager failed to activate the physical port of br-ex
component: network
severity: error
reach: node
explanation: >-
  At boot, configure-ovs asks NetworkManager to bring up the node's interface as a port of br-ex.
  The activation lost a race with the bridge's other profiles, and the script gave up. The node is
  left without the bridge that OVN-Kubernetes needs.
remediation: |
  Confirm that the error follows `nmcli conn up ovs-if-phys0`:
  $ oc adm node-logs {{ hit.node }} -u ovs-configuration --tail=200
  The failure is intermittent. Reboot the node, or run `systemctl restart ovs-configuration` on its console.
signature:
  pattern: 'Connection activation failed: A dependency of the connection failed'
  in: [{unit: ovs-configuration}]
  # Later scripts try again, and then this is harmless.
  cleared_by: '\+ exit 0|(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
  quiet_after: never
inputs:
  exits: {pattern: 'ovs-configuration.service: (Failed with result|Main process exited)|configure-ovs exited with error', in: [{unit: ovs-configuration}]}
let:
  failed: exits.on(hit.node).seen().exists(e, e.last_seen >= hit.last_seen)
when: hit.active || failed
bugs:
  - id: BZ-2009404
    fixed_in: [release-4.10]
    confirmed_by: failed
    to_confirm: See whether ovs-configuration.service failed right after this line.
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/libnmc-base/nm-client-utils.c, text: 'A dependency of the connection failed'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s''.'}
cases:
  - name: the script gives up
    cluster: {version: 4.9.5}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: Error: Connection activation failed: A dependency of the connection failed
        Mar 05 11:00:01 node-a systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
    expect: found
    bugs: {BZ-2009404: confirmed}
  - name: the second try works
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: Error: Connection activation failed: A dependency of the connection failed
        Mar 05 11:00:06 node-a configure-ovs.sh[9]: Connection successfully activated (D-Bus active path: /org/freedesktop/NetworkManager/ActiveConnection/7)
        Mar 05 11:00:09 node-a configure-ovs.sh[9]: + exit 0
    expect: clear
  - name: the journal ends before the script does
    cluster: {version: 4.9.5}
    files:
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: Error: Connection activation failed: A dependency of the connection failed
        Mar 05 11:00:01 node-a systemd[1]: ovs-configuration.service: still running
    expect: found
    bugs: {BZ-2009404: suspected}
