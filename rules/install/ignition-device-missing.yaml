id: ignition-device-missing
title: Ignition waits in vain for a disk that its config names
component: install
severity: error
reach: node
explanation: >-
  The Ignition config partitions or formats a device that does not appear on this machine. Names
  such as /dev/sdb differ between machines and boots. The first boot stops in the emergency shell.
remediation: |
  In the machine's emergency shell, or from its console, list the disks:
  $ ls -l /dev/disk/by-path /dev/disk/by-id
  Attach the disk, or name it by a stable path in the MachineConfig, and provision the machine again.
signature:
  pattern:
    - 'failed to wait on \w+ devs: '
    - 'device unit \S+\.device timeout'
  in: [{unit: ignition}]
  quiet_after: never
explains: [ignition-failed, node-boot-device-missing]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/exec/stages/disks/disks.go, text: 'failed to wait on %s devs: '}
  - {repo: coreos/ignition, release: v2.20.0, file: internal/systemd/systemd.go, text: 'device unit %s %s'}
cases:
  - name: no second disk
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: Ignition failed: create partitions failed: failed to wait on disks devs: device unit dev-sdb.device timeout
    expect: found
  - name: the wait ends
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: disks: createPartitions: op(1): [finished] waiting for devices [/dev/sdb]
    expect: clear
