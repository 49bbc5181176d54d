id: input-output-error
title: A program gets I/O errors from its storage
component: errors
severity: error
role: class
explanation: >-
  Reads or writes fail with "input/output error". The disk or network volume under this path is
  failing or lost its connection, or its file system has shut down after such an error.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Look for disk, iSCSI or NFS errors in the node's kernel log, and repair the storage. Then delete the pod, so that the volume is mounted again.
signature:
  pattern:
    - ': [Ii]nput/output error'
    - '\[Errno 5\] Input/output error'
    - 'disk I/O error'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'input/output error'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Input/output error'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: write /data/wal/000012: input/output error
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the input is empty
    expect: clear
