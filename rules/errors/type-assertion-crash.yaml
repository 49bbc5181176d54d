id: type-assertion-crash
title: A program crashes on a value of an unexpected type
component: errors
severity: error
role: failure
explanation: >-
  The program panics in a type assertion: an interface conversion met another type than the code
  assumed. That is a defect, often set off by a field of the wrong type in free-form configuration,
  or by a missed deletion.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack. Check unsupportedConfigOverrides and other free-form settings for a value of the type that the panic names.
signature:
  pattern: 'interface conversion: .* (?:is|not)'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/error.go, text: 'interface conversion: '}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: interface conversion: interface {} is string, not bool
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: no such interface
    expect: clear
