id: boot-label-not-unique
title: A machine has more than one file system labeled boot
component: install
severity: error
reach: node
explanation: >-
  CoreOS finds its boot partition by its label, and refuses to start when several devices have it.
  Another disk holds an earlier install, or one disk is seen through several paths without
  multipath.
remediation: |
  In the machine's emergency shell, or from its console, see which devices have the label:
  $ lsblk -o NAME,SIZE,LABEL,WWN
  If they are paths to one disk, install with multipath enabled.
  DANGER: wiping erases what is on the disk.
  Otherwise detach or wipe the disk with the old install.
signature:
  pattern: 'System has (?:[2-9]|\d\d+) devices with a filesystem labeled ''boot'''
  in: [{unit: "*"}]
  quiet_after: never
sources:
  - {repo: coreos/coreos-installer, release: v0.26.0, file: src/bin/rdcore/unique_fs.rs, text: 'System has {} devices with a filesystem labeled ''{}'''}
cases:
  - name: an old install
    files:
      node.journal: |
        Mar 05 11:59:00 node-a rdcore[7]: Error: System has 2 devices with a filesystem labeled 'boot': ["/dev/sda3", "/dev/sdb3"]
    expect: found
  - name: there is none
    files:
      node.journal: |
        Mar 05 11:59:00 node-a rdcore[7]: Error: System has 0 devices with a filesystem labeled 'boot': []
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
