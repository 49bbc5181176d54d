id: nil-pointer-crash
title: A program crashes on a nil pointer dereference
component: errors
severity: error
role: failure
explanation: >-
  The program panics because it used a value that was not set. That is a defect, usually set off by
  an object or configuration that lacks an optional field. The first frames of the stack say where.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the first frames of the stack. The lines before the panic often name the object that sets it off: complete or remove that object, or update to a release with the fix.
signature:
  pattern:
    - 'invalid memory address or nil pointer dereference'
    - 'assignment to entry in nil map'
    - 'java\.lang\.NullPointerException|''NoneType'' object (?:has no attribute|is not)'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.gist()
explains: [container-panics]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/runtime/panic.go, text: 'invalid memory address or nil pointer dereference'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/map.go, text: 'assignment to entry in nil map'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: the zone table is empty
    expect: clear
