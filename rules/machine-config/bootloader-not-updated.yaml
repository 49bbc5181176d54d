id: bootloader-not-updated
title: A node's bootloader cannot be updated before its OS update
component: machine-config
severity: warning
role: failure
explanation: >-
  The daemon updates the bootloader on the node's EFI system partition before it applies a new OS
  image. That step failed, and the OS update went on with the old bootloader, which may be unable to
  start a later image.
remediation: |
  See the bootloader's state and the node's partitions:
  $ oc debug node/{{ node }} -- chroot /host bootupctl status
  $ oc debug node/{{ node }} -- chroot /host lsblk -o NAME,PARTTYPENAME,FSTYPE,MOUNTPOINT
  Repair the error that is quoted, then run `bootupctl update` on the node.
signature:
  pattern: 'bootloader update failed'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'bootloader update failed'}
cases:
  - name: no EFI partition
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'bootloader update failed: no EFI System Partition found'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'bootloader update failed: no EFI System Partition found'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
