id: operation-not-permitted
title: A container lacks the privilege for a system call
component: errors
severity: error
role: class
explanation: >-
  The kernel answers "operation not permitted". The container runs without a capability or the root
  user that this step needs, or seccomp or the file system forbids it. That changes when a pod is
  admitted under another SCC.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  See which SCC the pod got, in its openshift.io/scc annotation, and which capabilities it has. Grant its service account the SCC that it needs, or remove the custom one that it should not have matched.
signature:
  pattern:
    - ': [Oo]peration not permitted'
    - '\[Errno 1\] Operation not permitted|\(1: Operation not permitted\)'
    - 'Permission denied \(you must be root\)'
  in: [{kind: Pod, source: last_words}]
  unless: '\b(?:dial|write|read) (?:udp|tcp)|sendto|sendmsg'
only_if_failing: true
when:
  # Too common to mean anything in a pasted log, where every pattern is tried.
  - hit.source == "last_words"
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'operation not permitted'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Operation not permitted'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z chown: changing ownership of '/var/lib/data': Operation not permitted
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: write udp 192.0.2.5:4000->192.0.2.10:53: write: operation not permitted
    expect: clear
  - name: a log of unknown origin mentions it
    objects: [*pod]
    pasted: |
      chown: changing ownership of '/var/lib/data': Operation not permitted
    expect: clear
