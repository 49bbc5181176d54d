id: configure-ovs-no-default-route
title: A node cannot build its br-ex bridge, because it has no default route
component: network
severity: error
role: class
reach: node
explanation: >-
  The ovs-configuration service takes the interface that has the default route for the bridge br-ex.
  It waited, and no interface got a default gateway, so the node has no pod network.
remediation: |
  On the node, over SSH or the console, see the routes and profiles:
  $ ip route
  $ nmcli connection show
  Give the main interface a default gateway, by DHCP or in its NetworkManager profile, and reboot the node.
signature:
  pattern: 'ERROR: Unable to find default gateway interface'
  in: [{unit: ovs-configuration}]
  unless: '\+ echo '
  cleared_by: '(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
  quiet_after: never
only_if_failing: true
explains: [configure-ovs-failed, default-route-missing, network-pod-down, node-cni-not-configured, node-service-failed]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: templates/common/_base/files/configure-ovs-network.yaml, text: 'ERROR: Unable to find default gateway interface'}
cases:
  - name: no gateway
    files:
      node.journal: |
        Mar 05 11:59:00 node-a configure-ovs.sh[7]: ERROR: Unable to find default gateway interface
    expect: found
  - name: the shell traces the script
    files:
      node.journal: |
        Mar 05 11:59:00 node-a configure-ovs.sh[7]: + echo 'ERROR: Unable to find default gateway interface'
    expect: clear
