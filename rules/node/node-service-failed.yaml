id: node-service-failed
title: A systemd unit that a node needs has failed
component: node
severity: error
role: failure
reach: node
explanation: >-
  One of the units that set up the node's network, name, clock or operating system ended in failure.
  Those that come before the kubelet keep the node from becoming ready. The unit's own journal has
  the error.
remediation: |
  Read that journal, over SSH or the console if the kubelet does not answer:
  $ oc adm node-logs {{ hit.node }} -u {{ hit.captures.unit }} --tail=100
  Fix what it names, then run `systemctl restart {{ hit.captures.unit }}` on the node.
signature:
  # Not "signal": the first boot ends its own unit that way.
  pattern: '\b(?<unit>NetworkManager|openvswitch|ovs-vswitchd|ovsdb-server|ovs-configuration|nodeip-configuration|node-valid-hostname|on-prem-resolv-prepender|afterburn[a-z-]*|chronyd|rpm-ostreed|ostree-finalize-staged|machine-config-daemon-(firstboot|pull)|crio-wipe|kubelet-auto-node-size|ocp-tuned-one-shot)\.service: (Failed with result ''(exit-code|timeout|core-dump|start-limit-hit|watchdog)''|Start request repeated too quickly)'
  in: [{unit: "*"}]
  per: [unit]
inputs:
  nodes: {objects: Node}
  errors:
    pattern: ['^[Ee]rror: ', '\bERROR: ', 'level=fatal', '\|EMER\|', 'Failed at step ']
    in: [{unit: ovsdb-server}, {unit: ovs-vswitchd}, {unit: ovs-configuration}, {unit: on-prem-resolv-prepender}, {unit: machine-config-daemon-firstboot}, {unit: machine-config-daemon-pull}, {unit: ostree-finalize-staged}, {unit: rpm-ostreed}, {unit: nodeip-configuration}, {unit: afterburn}]
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
  # Units time out at shutdown, and some are retried at boot.
  is_rebooting: >-
    hit.count < 3 && nodes.named(hit.node).seen().exists(n, n.machine_config("state") in ["Working", "Rebooting"] && !lasted(n.condition("Ready"), "10m"))
when: '!is_ready || hit.count >= 3'
severity_when:
  warning: is_ready || is_rebooting
key: "{{ hit.captures.unit }}"
message: "Node {{ hit.node }}: {{ hit.text }}"
evidence: errors.seen().filter(h, h.active && h.node == hit.node)
explains: [kubelet-dependency-failed]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s'''}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Start request repeated too quickly'}
cases:
  - name: the node's address cannot be chosen
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: nodeip-configuration.service: Failed with result 'exit-code'.
    expect: found
    says: -u nodeip-configuration
  - name: the first boot ends with a reboot
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:30 node-a systemd[1]: machine-config-daemon-firstboot.service: Failed with result 'signal'.
    expect: clear
  - name: the unit's own error is quoted
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ostree[2200]: error: Child process killed by signal 9
        Mar 05 11:59:15 worker-0 systemd[1]: ostree-finalize-staged.service: Failed with result 'exit-code'.
    expect: found
    says: 'killed by signal 9'
  - name: one failure while an update reboots the node
    objects:
      - {kind: Node, metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Working}}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:57:00Z"}]}}
    files:
      node.journal: |
        Mar 05 11:58:00 node-a systemd[1]: on-prem-resolv-prepender.service: Failed with result 'exit-code'.
    expect: found
    severity: warning
  - name: one failure on a ready node
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: nodeip-configuration.service: Failed with result 'exit-code'.
        Mar 05 11:59:18 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:19 node-a kubenswrapper[7]: SyncLoop UPDATE
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
    expect: clear
