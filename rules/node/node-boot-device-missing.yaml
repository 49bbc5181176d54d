id: node-boot-device-missing
title: A node's boot waits for a disk that never appears
component: node
severity: error
role: class
explanation: >-
  A mount unit or fstab entry names a device that does not exist, so the local file systems fail and
  the boot stops. The disk was detached, or got another name: /dev/sdX names can change with a new
  kernel.
remediation: |
  On the node's console, compare the disks with what is mounted:
  $ lsblk -o NAME,LABEL,UUID,MOUNTPOINT
  Attach the disk, or name it by /dev/disk/by-id or its label in the MachineConfig.
signature:
  pattern: 'Timed out waiting for device (?:/dev/|dev-)(?:disk|sd|vd|xvd|nvme|mapper)'
  in: [{unit: "*"}]
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/device.c, text: 'Timed out waiting for device'}
  - {repo: okd-project/okd-web, release: main, file: docs/project/upgrade-notes/from-4-15/3-known-issues-4-16.md, text: 'disk names has changed after boot'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: Timed out waiting for device /dev/sdb1.
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: Timed out waiting for device /dev/sdb1.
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
        Mar 05 11:59:00 node-a systemd[1]: Timed out waiting for device /dev/sdb1.
    expect: found
