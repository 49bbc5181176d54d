id: container-storage-file-system-unsupported
title: The file system under a node's container storage does not support overlay
component: node
severity: error
reach: node
explanation: >-
  The overlay storage driver cannot work on the file system that holds /var/lib/containers, such as
  XFS made without d_type, or NFS. CRI-O does not start.
remediation: |
  On the node, over SSH or the console, see what is mounted there:
  $ findmnt --target /var/lib/containers
  DANGER: formatting erases all that is on that file system.
  Put /var/lib/containers on a local XFS file system with ftype=1. Images are pulled again.
signature:
  pattern:
    - 'filesystem is formatted without d_type support'
    - '''overlay'' is not supported over \w+'
  in: [{unit: crio}]
only_if_failing: true
explains: [crio-not-running]
sources:
  - {repo: containers/storage, release: v1.59.1, file: drivers/overlayutils/overlayutils.go, text: 'filesystem is formatted without d_type support'}
  - {repo: containers/storage, release: v1.59.1, file: drivers/overlay/overlay.go, text: '''overlay'' is not supported over %s'}
cases:
  - name: an old XFS
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=fatal msg="overlay: the backing xfs filesystem is formatted without d_type support, which leads to incorrect behavior."
    expect: found
  - name: a note about performance
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=info msg="Not using native diff for overlay, this may cause degraded performance"
    expect: clear
