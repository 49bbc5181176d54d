id: index-out-of-range-crash
title: A program crashes on an index that is out of range
component: errors
severity: error
role: failure
explanation: >-
  The program panics because it read past the end of a list. That is a defect, usually set off by a
  list that is empty or a value that lacks an expected part. The first frames of the stack say
  where.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack. Look for an empty list or an oddly formed value in the object that it was handling, or update to a release with the fix.
signature:
  pattern:
    - 'runtime error: index out of range'
    - 'runtime error: slice bounds out of range'
    - 'IndexError: \w+ index out of range|IndexOutOfBoundsException|index out of bounds: the len is'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/error.go, text: 'index out of range'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/error.go, text: 'slice bounds out of range'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: index out of range [0] with length 0
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: the port is out of range
    expect: clear
