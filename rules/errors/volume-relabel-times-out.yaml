id: volume-relabel-times-out
title: Preparing a container's volumes takes longer than the kubelet waits
component: errors
severity: error
role: class
explanation: >-
  CRI-O is still at the volume configuration stage when the request to create the container times
  out. In that stage it relabels every file of each volume for SELinux, which takes too long on a
  volume with very many files.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Reduce the number of files, or skip the recursive relabelling: mount the volume with a context= option, or use CRI-O's TrySkipVolumeSELinuxLabel annotation through a runtime class.
signature:
  pattern: 'Currently at stage container volume configuration'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: server/container_create.go, text: 'container volume configuration'}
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
        message: 'Error: kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded'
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
        message: 'Error: Currently at stage sandbox network creation: context deadline exceeded'
    expect: clear
