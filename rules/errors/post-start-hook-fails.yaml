id: post-start-hook-fails
title: A container is killed because its postStart hook fails
component: errors
severity: error
role: failure
explanation: >-
  The kubelet runs the container's postStart lifecycle hook and kills the container when that fails.
  The hook usually waits for the main process or configures it, so the container's log may hold the
  reason.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Read the hook's command in the pod's spec, and the container's previous log.
signature:
  pattern: 'PostStartHookError|PostStartHook failed'
  in: [{kind: Pod}]
  unless: 'PostStartHook "'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_container.go, text: 'PostStartHookError'}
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
        message: 'PostStartHook failed'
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
        message: 'PreStopHook failed'
    expect: clear
