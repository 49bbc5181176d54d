id: device-busy
title: A device or mount point is still in use
component: errors
severity: error
role: failure
explanation: >-
  The kernel answers "device or resource busy". Another process or mount holds the device, or the
  program tries to remove or replace a path that is itself a mount point.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  On the node, find the holder with findmnt, lsblk and fuser, and release it.
signature:
  pattern: ': [Dd]evice or resource busy'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
when:
  # Too common to mean anything in a pasted log, where every pattern is tried.
  - hit.source == "last_words"
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'device or resource busy'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z rm: cannot remove '/etc/agent/config': Device or resource busy
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the server is busy
    expect: clear
  - name: a log of unknown origin mentions it
    objects: [*pod]
    pasted: |
      rm: cannot remove '/etc/agent/config': Device or resource busy
    expect: clear
