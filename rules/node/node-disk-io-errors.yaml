id: node-disk-io-errors
title: A node's disk returns I/O errors
component: node
severity: error
reach: node
proves_harm: true
explanation: >-
  The kernel reports that reads or writes on a block device failed, or that the file system on it is
  corrupt. The fault is in the disk or the path to it, below OpenShift. A file system that shuts
  down or turns read-only takes everything that uses it along.
remediation: |
  See which device it is, and what is mounted from it:
  $ oc adm node-logs {{ hit.node }} --grep='I/O error|XFS|EXT4-fs'
  $ oc debug node/{{ hit.node }} -- chroot /host lsblk
  Drain the node, and have the disk or its storage path repaired or replaced.
  DANGER: a repair such as `xfs_repair -L` discards data. Take a snapshot first, and for a control-plane node an etcd backup from another member.
signature:
  pattern:
    - '(I/O|critical medium|critical target) error,? (on )?dev '
    - 'XFS \(\S+\): (metadata I/O error|[Ll]og I/O [Ee]rror|Corruption|Metadata corruption|Filesystem has been shut down)'
    - 'EXT4-fs error \(device'
    - 'Remounting filesystem read-only'
  # Empty drives, and network devices as they are detached, fail routinely.
  unless: '(dev |device |\()(sr|fd|loop|nbd|rbd)\d'
  in: [{unit: kernel}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  # The kernel's ring buffer has no dates, and may reach back months.
  info: is_ready && hit.last_seen == null
  warning: is_ready
explains: [crio-storage-corrupt]
cases:
  - name: writes fail
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kernel: blk_update_request: I/O error, dev sda, sector 4100 op 0x1:(WRITE)
    expect: found
    says: dev sda
  - name: an empty virtual CD drive
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: blk_update_request: I/O error, dev sr0, sector 0 op 0x0:(READ)
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: found
    severity: warning
  - name: an undated line on a ready node
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      nodes/node-a/dmesg: |
        [ 4100.123456] blk_update_request: I/O error, dev sda, sector 4100 op 0x1:(WRITE)
    expect: found
    severity: info
