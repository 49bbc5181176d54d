id: os-remount-fails
title: ostree cannot remount /boot or /sysroot read-write
component: machine-config
severity: error
role: class
explanation: >-
  These file systems are mounted read-only, and ostree remounts them to write an update. The remount
  failed, so the new OS cannot be written and the node stays on the old one.
remediation: |
  See how they are mounted, and what the kernel said:
  $ oc debug node/<node> -- chroot /host findmnt --target /boot
  $ oc debug node/<node> -- chroot /host findmnt --target /sysroot
  $ oc adm node-logs <node> --grep='EXT4-fs|XFS|avc:'
  Mount /boot if it is not mounted. If the kernel reports errors, have the disk repaired, or replace the node.
signature:
  pattern: 'Remounting /(?:boot|sysroot) read-write: '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: ostree-finalize-staged}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot.c, text: 'Remounting %s read-write'}
cases:
  - name: /boot is not a mount
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[7]: error: Remounting /boot read-write: Invalid argument
    expect: found
  - name: /boot is full
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[7]: error: Installing kernel: No space left on device
    expect: clear
