id: ignition-disk-layout-differs
title: A disk already has partitions or a file system that differ from the Ignition config
component: install
severity: error
reach: node
explanation: >-
  Ignition reuses a partition or file system only if it matches the config, and replaces it only
  when told to wipe it. This disk has another, often from an earlier install, so the first boot
  stops.
remediation: |
  In the machine's emergency shell, or from its console, see what is on the disks:
  $ lsblk -o NAME,SIZE,FSTYPE,LABEL,PARTLABEL
  DANGER: wiping erases what is on the disk.
  Check that the config names the right disk. Then wipe it, or set wipeTable or wipeFilesystem, and provision the machine again.
signature:
  pattern:
    - 'Partition \d+ didn''t match: '
    - 'filesystem is not of the correct type'
  in: [{unit: ignition}]
  quiet_after: never
explains: [ignition-failed]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/exec/stages/disks/partitions.go, text: 'Partition %d didn''t match: '}
  - {repo: coreos/ignition, release: v2.20.0, file: internal/exec/stages/disks/filesystems.go, text: 'filesystem is not of the correct type'}
cases:
  - name: an old partition
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: Ignition failed: create partitions failed: Partition 5 didn't match: size did not match
    expect: found
  - name: it is reused
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: disks: createPartitions: partition 5 found with correct specifications
    expect: clear
