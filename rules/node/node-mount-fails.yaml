id: node-mount-fails
title: A file system that a node needs fails to mount
component: node
severity: error
role: failure
reach: node
explanation: >-
  systemd could not mount /var, /boot or a directory of the kubelet, the runtime or etcd. The
  services that require it do not start.
remediation: |
  On the node, over SSH or the console, read mount's own error, and see the disks:
  $ systemctl --failed
  $ systemctl status {{ hit.captures.path }}
  $ lsblk -o NAME,FSTYPE,LABEL,MOUNTPOINT
  Correct the device or options in the mount unit, and in the MachineConfig that wrote it.
signature:
  pattern: '^Failed to mount (?:Mount \S+ to )?(?<path>/(?:boot|sysroot|var|var/log|var/lib/(?:containers|kubelet|etcd)))\.$'
  in: [{unit: "*"}]
  cleared_by: '^Mounted (?:Mount \S+ to )?/(?:boot|sysroot|var)'
  quiet_after: never
only_if_failing: true
explains: [kubelet-dependency-failed, crio-not-running]
explained_by: [node-boot-device-missing, node-disk-io-errors]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/mount.c, text: 'Failed to mount %s.'}
cases:
  - name: a second disk
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[7]: Failed to mount /var/lib/containers.
    expect: found
  - name: a disk for applications
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[7]: Failed to mount /var/mnt/data.
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
