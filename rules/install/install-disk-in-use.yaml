id: install-disk-in-use
title: coreos-installer cannot write to a disk whose partitions are in use
component: install
severity: error
explanation: >-
  A partition of the target disk is mounted, or is held by LVM, RAID or multipath from an earlier
  use. coreos-installer needs the disk to itself, and stops.
remediation: |
  In the live system, see what holds the disk:
  $ lsblk
  DANGER: installing erases the disk, so check that it is the right one.
  Unmount its partitions, deactivate its volume groups or arrays, and install again.
signature:
  pattern: 'found busy partitions'
  in: [{unit: "*"}, {kind: BareMetalHost, source: field}]
  cleared_by: 'Install complete'
  quiet_after: never
explains: [bare-metal-host-in-error]
sources:
  - {repo: coreos/coreos-installer, release: v0.26.0, file: src/install.rs, text: 'found busy partitions'}
cases:
  - name: an old volume group
    files:
      node.journal: |
        Mar 05 11:59:00 node-a coreos-installer-service[7]: Error: checking for exclusive access to /dev/sda: found busy partitions
    expect: found
  - name: it is written
    files:
      node.journal: |
        Mar 05 11:59:00 node-a coreos-installer-service[7]: Install complete.
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
