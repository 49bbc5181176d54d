id: volume-operation-stuck
title: An earlier CSI operation on a volume has not ended, and blocks each retry
component: storage
severity: error
role: failure
explanation: >-
  The CSI driver allows one operation on a volume at a time. The first one still hangs, commonly on
  a storage backend that does not answer, and the driver aborts every later one.
remediation: |
  Find the driver's pod on the node, and read its log from the first attempt on:
  $ oc get pods -A -o wide --field-selector spec.nodeName=<node>
  Restore the node's connection to the storage. If the operation still hangs, restart that pod.
signature:
  pattern: '[Aa]n operation with the given Volume ID \S+ already exists'
  in: [{kind: Pod}, {kind: PersistentVolumeClaim}]
only_if_failing: true
explains: [pod-volume-mount-fails, volume-provisioning-fails]
sources:
  - {repo: ceph/ceph-csi, release: v3.12.2, file: internal/util/idlocker.go, text: 'an operation with the given Volume ID %s already exists'}
cases:
  - name: staging hangs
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
        message: 'MountVolume.MountDevice failed for volume "data" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-a already exists'
    expect: found
  - name: the first attempt times out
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
        message: 'MountVolume.MountDevice failed for volume "data" : rpc error: code = DeadlineExceeded'
    expect: clear
