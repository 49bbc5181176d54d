id: host-path-missing
title: A host path that a pod mounts does not exist on its node
component: errors
severity: error
role: class
explanation: >-
  The pod mounts a hostPath or local volume, and the node has no such path, or has one of another
  type. The directory, socket or disk was never made there, or a device got another name at boot.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Create the path on the node, or keep the pod off nodes that lack it. Name local disks by /dev/disk/by-id.
signature:
  pattern:
    - 'hostPath type check failed: '
    - 'MountVolume\.NewMounter initialization failed .*path "[^"]+" does not exist'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/hostpath/host_path.go, text: 'hostPath type check failed'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/util/hostutil/hostutil.go, text: 'path %q does not exist'}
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
        message: 'MountVolume.SetUp failed for volume "run" : hostPath type check failed: /run/agent is not a directory'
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
        message: 'MountVolume.SetUp failed for volume "run" : timed out'
    expect: clear
