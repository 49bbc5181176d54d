id: stack-overflow-crash
title: A program crashes with a stack overflow
component: errors
severity: error
role: failure
explanation: >-
  The program recursed without end until its stack was exhausted. That is a defect, often set off by
  objects or schemas that refer to each other in a circle.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  The frames that repeat in the stack say what it was walking. Break the circle there, and report the crash.
signature:
  pattern:
    - 'fatal error: stack overflow|goroutine stack exceeds '
    - 'RecursionError: maximum recursion|StackOverflowError'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/stack.go, text: 'goroutine stack exceeds'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z fatal error: stack overflow
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z fatal error: the stack is not deployed
    expect: clear
