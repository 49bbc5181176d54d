id: unit-not-written
title: The machine-config daemon cannot write a systemd unit
component: machine-config
severity: error
role: failure
explanation: >-
  Writing a unit or drop-in of the new config under /etc/systemd/system failed. The daemon rolls the
  change back and degrades the node.
remediation: |
  See whether the folder is writable and has room:
  $ oc debug node/{{ node }} -- chroot /host df -h /etc/systemd/system
  $ oc debug node/{{ node }} -- chroot /host ls -l /etc/systemd/system
  Free space or move away what is in the unit's place. The daemon retries by itself.
signature:
  pattern:
    - 'daemon could not write systemd unit'
    - 'failed to write systemd unit'
    - 'failed to symlink unit '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'daemon could not write systemd unit'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'failed to write systemd unit'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'failed to symlink unit %q to'}
cases:
  - name: a folder is in the way
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'daemon could not write systemd unit: failed to write systemd unit "example.service": is a directory'
    expect: found
  - name: a drop-in
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to write systemd unit dropin "10-example.conf": not a directory'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'daemon could not write systemd unit: failed to write systemd unit "example.service": is a directory'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: a unit cannot be masked
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: NodeDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-a is reporting: "failed to symlink unit \"agent.service\" to /dev/null: file exists"'
    expect: found
