id: volume-file-system-corrupt
title: A volume's file system is corrupt
component: storage
severity: error
role: class
explanation: >-
  The kubelet checks a block volume before it mounts it, and this one has damage that is not
  repaired automatically. That follows a crash of the node or the storage, or two nodes writing to
  one disk.
remediation: |
  Read which device it is:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  DANGER: A repair can discard files. Take a snapshot first, make sure that nothing has the volume mounted, and then run fsck or xfs_repair on the device from {{ hit.node }}.
signature:
  pattern:
    - '''fsck'' found errors on device \S+ but could not correct them'
    - 'UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY'
    - 'MountVolume\.(?s:.*)(?:Structure needs cleaning|can.t read superblock)'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/mount-utils/mount_linux.go, text: "'fsck' found errors on device"}
cases:
  - name: fsck gives up
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.MountDevice failed for volume "pvc-1" : ''fsck'' found errors on device /dev/rbd0 but could not correct them'
    expect: found
  - name: the mount is only slow
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Unable to attach or mount volumes: timed out waiting for the condition'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
