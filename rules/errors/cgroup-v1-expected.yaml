id: cgroup-v1-expected
title: A program expects cgroup v1, and the node does not offer it
component: errors
severity: error
role: class
explanation: >-
  The program looks for a cgroup v1 controller's files or mount point and does not find them. Nodes
  that run cgroup v2 have one unified hierarchy without those paths.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Update the program to a version that supports cgroup v2.
signature:
  pattern:
    - '/sys/fs/cgroup/(?:memory|cpu|cpuacct|cpu,cpuacct|cpuset|blkio|devices|pids)/\S*: [Nn]o such file or directory'
    - 'mountpoint for \w+ not found|cgroup mountpoint does not exist'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/cgroups/v1_utils.go, text: 'mountpoint for %s not found'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z cat: /sys/fs/cgroup/memory/memory.limit_in_bytes: No such file or directory
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z cat: /sys/fs/cgroup/memory.max: Permission denied
    expect: clear
