id: argument-list-too-long
title: A command's arguments or environment are too large to execute
component: errors
severity: error
role: class
explanation: >-
  The kernel refuses to start the program with "argument list too long". One argument or variable
  exceeds 128 KiB, or all together exceed the limit, as with a huge noProxy list or the variables of
  thousands of Services.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Shorten the oversized value. For a namespace with many Services, set enableServiceLinks to false in the pod.
signature:
  pattern: '[Aa]rgument list too long'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Argument list too long'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z exec /usr/bin/agent: argument list too long
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the list is too long
    expect: clear
