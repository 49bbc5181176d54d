id: volume-ownership-not-set
title: The kubelet cannot give a volume's files to the pod's fsGroup
component: storage
severity: error
explanation: >-
  Before a pod starts, the kubelet changes the group of the volume's files to the pod's fsGroup. The
  storage does not permit that, as with an NFS export that maps root away, so the mount fails.
remediation: |
  See the driver's fsGroupPolicy:
  $ oc get csidrivers -o yaml
  Let root change ownership on that storage, or set the ownership there and give the driver the fsGroupPolicy None.
signature:
  pattern: 'applyFSGroup failed for vol .*(?:operation not permitted|permission denied)'
  in: [{kind: Pod}]
only_if_failing: true
explains: [file-permission-denied]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/csi/csi_mounter.go, text: 'applyFSGroup failed for vol'}
cases:
  - name: root is squashed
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
        message: 'MountVolume.SetUp failed for volume "data" : applyFSGroup failed for vol a: lchown /var/lib/kubelet/a: operation not permitted'
    expect: found
  - name: a file vanished meanwhile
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
        message: 'MountVolume.SetUp failed for volume "data" : applyFSGroup failed for vol a: lstat /var/lib/kubelet/a: no such file or directory'
    expect: clear
