id: seccomp-profile-missing
title: A pod's seccomp profile cannot be loaded on its node
component: errors
severity: error
role: class
explanation: >-
  The pod names a localhost seccomp profile, and the node has no such file or cannot parse it. The
  container is not created without it.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Put the profile under /var/lib/kubelet/seccomp on every node that may run the pod, or use RuntimeDefault.
signature:
  pattern: '(?:unable to load local profile|cannot load seccomp profile|decoding seccomp profile failed)'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/config/seccomp/seccomp.go, text: 'unable to load local profile'}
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
        message: 'Error: setup seccomp: unable to load local profile "/var/lib/kubelet/seccomp/app.json": open: no such file or directory'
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
        message: 'Error: the profile is not valid for this tenant'
    expect: clear
