id: configure-ovs-failed
title: A node could not build its br-ex bridge at boot
component: network
severity: error
role: failure
reach: node
explanation: >-
  With OVN-Kubernetes, the ovs-configuration service moves the node's main interface into the Open
  vSwitch bridge br-ex at each boot. It failed, so ovnkube-node has no gateway bridge, and the node
  has no pod network or no network at all.
remediation: |
  Read the script's last commands before it gave up, from the node's console if it is unreachable:
  $ oc adm node-logs {{ hit.node }} -u ovs-configuration --tail=300
  The main interface needs an active NetworkManager profile, an address and a default route. Put that right, then reboot the node.
signature:
  pattern:
    - "ovs-configuration.service: Failed with result"
    - 'ERROR: configure-ovs exited with error'
    - 'ERROR: Unable to find default gateway interface'
  in: [{unit: ovs-configuration}]
  unless: '\+ echo '
  cleared_by: '(Finished|Started) Configures OVS with proper host networking|ovs-configuration.service: (Succeeded|Deactivated successfully)'
  quiet_after: never
inputs:
  errors: {pattern: 'Error: |ERROR: (Unable|Failed|Cannot)', in: [{unit: ovs-configuration}], unless: '\+ echo '}
  nodes: {objects: Node}
let:
  error: errors.on(hit.node).seen().first()
recovered_when: nodes.named(hit.node).exists(n, n.ready() && n.condition("Ready").lastTransitionTime > hit.last_seen)
split_by: error.gist()
message: "{{ hit.where }}: {{ error.text.orValue(hit.text) }}"
evidence: error
explains: [network-pod-down, node-cni-not-configured, node-service-failed]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.16, file: templates/common/_base/files/configure-ovs-network.yaml, text: 'ERROR: configure-ovs exited with error'}
  - {repo: openshift/machine-config-operator, release: release-4.16, file: templates/common/_base/files/configure-ovs-network.yaml, text: 'ERROR: Unable to find default gateway interface'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s''.'}
cases:
  - name: there is no default route
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T10:58:00Z"}]}}
      - &node {kind: Node, metadata: {name: node-b}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:30:00Z"}]}}
    files: &files
      node.journal: |
        Mar 05 11:00:00 node-a configure-ovs.sh[9]: ERROR: Unable to find default gateway interface
        Mar 05 11:00:01 node-a systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
        Mar 05 11:00:01 node-b systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
    expect: found
    says: Unable to find default gateway interface
  - name: the next boot succeeded
    files:
      node.journal: |
        Mar 05 11:00:01 node-a systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
        Mar 05 11:19:59 node-a configure-ovs.sh[8]: + exit 0
        Mar 05 11:20:00 node-a systemd[1]: ovs-configuration.service: Succeeded.
    expect: clear
  - name: the node has become ready since
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:30:00Z"}]}}
      - *node
    files: *files
    expect: clear
