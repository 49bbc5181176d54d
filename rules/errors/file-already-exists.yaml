id: file-already-exists
title: A container exits because a file that it wants to create already exists
component: errors
severity: error
role: failure
explanation: >-
  The program creates a file, link or directory at start, and one of that name is left over from an
  earlier run or release on a volume that outlives the container.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Check what the leftover is. On an emptyDir, deleting the pod clears it. On a host path or claim, move it aside and restart the pod.
signature:
  pattern:
    - '\b(?:mkdir|symlink|link|rename|open) /.*: file exists'
    - '(?:mkdir|ln|cp|mv): .*: File exists'
    - 'FileExistsError: '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
when:
  # Too common to mean anything in a pasted log, where every pattern is tried.
  - hit.source == "last_words"
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'file exists'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'File exists'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z ln: failed to create symbolic link '/host/opt/bin/agent': File exists
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z RTNETLINK answers: File exists
    expect: clear
  - name: a log of unknown origin mentions it
    objects: [*pod]
    pasted: |
      ln: failed to create symbolic link '/host/opt/bin/agent': File exists
    expect: clear
