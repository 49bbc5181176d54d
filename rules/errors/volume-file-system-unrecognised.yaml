id: volume-file-system-unrecognised
title: A node cannot mount the file system on a volume
component: errors
severity: error
role: class
explanation: >-
  The mount fails with a wrong or unknown file system type. The volume holds another file system
  than its fsType says, has features that this kernel lacks, or its superblock is damaged. The
  node's kernel log says which.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Read dmesg on the node, and compare blkid for the device with the volume's fsType. Do not format a volume that holds data.
signature:
  pattern:
    - 'wrong fs type, bad option, bad superblock'
    - 'unknown filesystem type'
    - 'failed to mount the volume as "\w*", it already contains'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: util-linux/util-linux, release: v2.42.2, file: libmount/src/context_mount.c, text: 'wrong fs type, bad option, bad superblock'}
  - {repo: util-linux/util-linux, release: v2.42.2, file: libmount/src/context_mount.c, text: 'unknown filesystem type'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/sort/sort.go, text: 'it already contains'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.MountDevice failed for volume "data" : mount: /mnt: wrong fs type, bad option, bad superblock on /dev/sdb'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : timed out'
    expect: clear
