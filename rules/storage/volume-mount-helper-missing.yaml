id: volume-mount-helper-missing
title: A node lacks the mount helper for a volume's file system
component: storage
severity: error
role: class
explanation: >-
  Network file systems such as NFS and CIFS are mounted through a helper program, /sbin/mount.TYPE.
  mount reports a bad option and suggests that the helper is not installed, so the volume is not
  mounted.
remediation: |
  See which helpers the node has:
  $ oc debug node/<node> -- chroot /host find /usr/sbin -name 'mount.*'
  Use a CSI driver that brings its own helper, or add the package to the OS image.
signature:
  pattern: 'you might need a /sbin/mount\.<type> helper program'
  in: [{kind: Pod}]
only_if_failing: true
sources:
  - {repo: util-linux/util-linux, release: v2.42.2, file: libmount/src/context_mount.c, text: 'you might need a /sbin/mount.<type> helper program'}
cases:
  - name: no NFS tools
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: mount, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedMount
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : mount: /var/lib/kubelet/a: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
    expect: found
  - name: a bad superblock
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: mount, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedMount
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.MountDevice failed for volume "data" : wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program'
    expect: clear
