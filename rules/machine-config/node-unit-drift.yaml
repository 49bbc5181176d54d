id: node-unit-drift
title: A systemd unit on a node is not enabled or masked as its machine config says
component: machine-config
severity: error
explanation: >-
  The daemon compares each unit that it manages with the rendered config, and found drift: this one
  was enabled, disabled or masked on the node. It degrades the node and applies nothing more until the
  two agree.
remediation: |
  See the unit's state:
  $ oc debug node/{{ node }} -- chroot /host systemctl list-unit-files
  Put it back with `systemctl enable`, `disable`, `mask` or `unmask` on the node. If the change is wanted, make it in a MachineConfig afterwards.
signature:
  pattern:
    - 'unit "[\w.-]+" expected enabled=(?:true|false), but systemd reports'
    - 'state validation: invalid unit masked setting'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'unit %q expected enabled=true, but systemd reports'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'unit %q expected enabled=false, but systemd reports'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'state validation: invalid unit masked setting'}
cases:
  - name: it was disabled
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a: unit "chronyd.service" expected enabled=true, but systemd reports "disabled"'
    expect: found
  - name: it was masked
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a: state validation: invalid unit masked setting. path: "/etc/systemd/system/chronyd.service"; expected: false; received: true'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a: unit "chronyd.service" expected enabled=true, but systemd reports "disabled"'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
