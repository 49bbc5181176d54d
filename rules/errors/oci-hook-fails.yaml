id: oci-hook-fails
title: A runtime hook fails while a container is created
component: errors
severity: error
role: class
explanation: >-
  The runtime runs an OCI hook on the node before the container starts, and the hook exits with an
  error. Hooks are installed by add-ons such as GPU toolkits and security agents, or by a
  performance profile.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Read the hook's own error, and repair or remove it. Hooks are in /etc/containers/oci/hooks.d and /run/containers/oci/hooks.d on the node.
signature:
  pattern:
    - 'error running (?:\w+ )?hook(?: #\d+)?:'
    - 'error executing hook .'
    - 'failed to run pre-start hook for container'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/configs/config.go, text: 'error running hook'}
  - {repo: cri-o/cri-o, release: release-1.35, file: server/container_start.go, text: 'failed to run pre-start hook for container'}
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
        message: 'Error: container create failed: error running hook #0: exit status 1, stderr: driver not loaded'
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
        message: 'Error: failed calling the web hook'
    expect: clear
