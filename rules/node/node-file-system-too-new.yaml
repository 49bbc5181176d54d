id: node-file-system-too-new
title: A node's file system has features that its operating system does not support
component: node
severity: error
explanation: >-
  The file system was made by a newer kernel and tools than the ones now booted, so fsck or the
  mount refuses it and the boot stops. OKD nodes meet this when they move from Fedora CoreOS to
  CentOS Stream CoreOS, whose e2fsck does not know ext4's orphan_file feature.
remediation: |
  Boot the previous deployment or a live image, and list the features of each ext4 partition:
  $ dumpe2fs -h <device>
  DANGER: with the file system unmounted and backed up, remove the feature with tune2fs -O ^orphan_file <device>. An XFS feature cannot be removed: reinstall the node from an older boot image.
signature:
  pattern:
    - 'has unsupported feature\(s\):'
    - 'Get a newer version of e2fsck'
    - 'Superblock has unknown incompatible features'
    - 'EXT4-fs .*because of unsupported optional features'
  in: [{unit: "*"}]
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
sources:
  - {repo: tytso/e2fsprogs, release: v1.47.0, file: e2fsck/unix.c, text: 'has unsupported feature(s):'}
  - {repo: tytso/e2fsprogs, release: v1.47.0, file: e2fsck/unix.c, text: 'Get a newer version of e2fsck'}
  - {repo: gregkh/linux, release: v6.1.195, file: fs/xfs/libxfs/xfs_sb.c, text: 'Superblock has unknown incompatible features'}
  - {repo: gregkh/linux, release: v6.1.195, file: fs/ext4/super.c, text: 'unsupported optional features'}
  - {repo: okd-project/okd-web, release: main, file: docs/project/upgrade-notes/from-4-15/3-known-issues-4-16.md, text: 'orphan_file'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd-fsck[800]: /dev/sda3 has unsupported feature(s): FEATURE_C12
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd-fsck[800]: /dev/sda3 has unsupported feature(s): FEATURE_C12
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a crio[1500]: level=info msg="Started container"
        Mar 05 11:59:30 node-a kubenswrapper[1600]: "Fast updating node status as it just became ready"
    expect: clear
  - name: one line among many, on a node that is down
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    files:
      node.journal: |
        Mar 05 11:58:10 node-a kernel: Command line: root=UUID=1a2b rw
        Mar 05 11:58:20 node-a systemd[1]: Reached target Slice Units.
        Mar 05 11:58:30 node-a systemd[1]: Reached target Swaps.
        Mar 05 11:58:40 node-a systemd[1]: Reached target Path Units.
        Mar 05 11:58:50 node-a systemd[1]: Listening on udev Control Socket.
        Mar 05 11:59:00 node-a systemd-fsck[800]: /dev/sda3 has unsupported feature(s): FEATURE_C12
    expect: found
