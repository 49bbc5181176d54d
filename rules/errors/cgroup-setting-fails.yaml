id: cgroup-setting-fails
title: The runtime cannot apply a container's cgroup settings
component: errors
severity: error
role: class
explanation: >-
  The kernel rejects a cgroup value or lacks the controller for it, so the container is not created.
  A limit or CPU set is out of range, or the node runs another cgroup version than the setting was
  made for.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Check the pod's resource limits and any performance profile against the cgroupMode in nodes.config/cluster.
signature:
  pattern:
    - 'error setting cgroup config for procHooks process'
    - 'unable to apply cgroup configuration'
    - '(?:writ\w+|open\w*) (?:to )?file .(?:cpu|cpuset|memory|pids|hugetlb|io)\.[\w.]+.(?: for writing)?: '
    - 'the requested cgroup controller .\w+. is not available'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/process_linux.go, text: 'error setting cgroup config for procHooks process'}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/process_linux.go, text: 'unable to apply cgroup configuration'}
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
        message: 'Error: container create failed: error setting cgroup config for procHooks process: failed to write "500": invalid argument'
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
        message: 'Error: container create failed: exit status 1'
    expect: clear
