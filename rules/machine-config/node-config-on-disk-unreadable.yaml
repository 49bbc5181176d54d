id: node-config-on-disk-unreadable
title: The machine-config daemon cannot read its record of the node's config
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon keeps the config that it last applied in /etc/machine-config-daemon/currentconfig. That
  file is missing or damaged, so it cannot tell what state the node is in.
remediation: |
  Look at the file, and at the config that the Node names:
  $ oc debug node/{{ node }} -- chroot /host ls -l /etc/machine-config-daemon
  $ oc describe node {{ node }}
  Write the rendered MachineConfig from the currentConfig annotation to that file, as JSON. The daemon retries by itself.
signature:
  pattern:
    - 'error reading config from disk'
    - 'could not get current config from disk'
    - 'error fetching current config on disk during bootstrap'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error reading config from disk'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'could not get current config from disk'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error fetching current config on disk during bootstrap'}
cases:
  - name: it is truncated
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error reading config from disk: unexpected EOF'
    expect: found
  - name: the drift monitor needs it
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'could not get current config from disk: unexpected EOF'
    expect: found
  - name: at first boot
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error fetching current config on disk during bootstrap: unexpected EOF'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error reading config from disk: unexpected EOF'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
