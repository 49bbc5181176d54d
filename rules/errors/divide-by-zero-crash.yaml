id: divide-by-zero-crash
title: A program crashes on a division by zero
component: errors
severity: error
role: failure
explanation: >-
  The program panics with an integer divide by zero. That is a defect, set off by a count that it
  assumed could not be zero, such as the length of an empty list.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack. The lines before the panic often name the object that sets it off: correct or remove it.
signature:
  pattern:
    - 'integer divide by zero'
    - 'ZeroDivisionError: |ArithmeticException: / by zero'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/panic.go, text: 'integer divide by zero'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: integer divide by zero
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: zero replicas
    expect: clear
