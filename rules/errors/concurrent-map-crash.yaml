id: concurrent-map-crash
title: A program crashes on concurrent access to a map
component: errors
severity: error
role: failure
explanation: >-
  Two goroutines used one map at the same time, and the Go runtime stopped the program. This data
  race is a defect in the program, and shows more often under load.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack, and update to a release with the fix. No setting causes this.
signature:
  pattern: 'fatal error: concurrent map '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/map.go, text: 'concurrent map writes'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map iteration and map write
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z fatal error: sync: unlock of unlocked mutex
    expect: clear
