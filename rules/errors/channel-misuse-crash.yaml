id: channel-misuse-crash
title: A program crashes on a closed channel
component: errors
severity: error
role: failure
explanation: >-
  The program panics because it sent on a channel that was closed, or closed one twice. This race is
  a defect, and usually shows when a watch or connection is torn down.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack, and see what was being shut down just before.
signature:
  pattern: 'panic: (?:send on closed channel|close of (?:closed|nil) channel)'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/chan.go, text: 'send on closed channel'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: close of closed channel
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: the update channel is unknown
    expect: clear
