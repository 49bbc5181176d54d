id: volume-device-busy
title: A volume's device is already mounted or held on its node
component: storage
severity: error
role: class
explanation: >-
  mount finds the volume's block device busy. It is still mounted elsewhere on the node, or
  multipath has claimed it, so the pod cannot have it.
remediation: |
  See what holds the device:
  $ oc debug node/<node> -- chroot /host lsblk -o NAME,TYPE,MOUNTPOINT
  If multipath holds a device that has one path, exclude it in multipath.conf. If a stale mount does, drain and reboot the node.
signature:
  pattern: '/dev/\S+ already mounted or mount point busy'
  in: [{kind: Pod}]
only_if_failing: true
sources:
  - {repo: util-linux/util-linux, release: v2.42.2, file: libmount/src/context_mount.c, text: 'already mounted or mount point busy'}
cases:
  - name: multipath holds it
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
        message: 'MountVolume.MountDevice failed for volume "data" : mount: /var/lib/kubelet/a: /dev/sdb already mounted or mount point busy.'
    expect: found
  - name: the device is gone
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
        message: 'MountVolume.MountDevice failed for volume "data" : mount: /var/lib/kubelet/a: special device /dev/sdb does not exist.'
    expect: clear
