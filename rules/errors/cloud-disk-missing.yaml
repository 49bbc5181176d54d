id: cloud-disk-missing
title: The disk behind a persistent volume no longer exists
component: errors
severity: error
role: class
explanation: >-
  The storage provider cannot find the disk that the PersistentVolume refers to. It was deleted or
  moved outside the cluster, so it can never be attached.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Restore the disk from a snapshot.
  DANGER: otherwise delete the claim and its pod, which starts again on an empty volume.
signature:
  pattern:
    - 'InvalidVolume\.NotFound'
    - 'AttachVolume\.\w+ failed .*(?:\.vmdk was not found|[Vv]olume \S* ?(?:not found|does not exist|could not be found)|[Dd]isk \S+ (?:is |was )?not found|Could not find disk)'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go, text: 'AttachVolume.Attach'}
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
        message: 'AttachVolume.Attach failed for volume "data" : InvalidVolume.NotFound: The volume ''vol-01'' does not exist.'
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
        message: 'AttachVolume.Attach failed for volume "data" : timed out'
    expect: clear
