id: script-syntax-error
title: A shell script has a syntax error
component: errors
severity: error
role: class
explanation: >-
  The shell cannot parse or evaluate the script. When the script is generated, a value that was
  empty or held quotes or spaces has usually broken the line.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Read the script at the line shown, in the container's command or its ConfigMap, and correct the value that was put into it.
signature:
  pattern:
    - 'syntax error near unexpected token'
    - 'syntax error: unexpected end of file'
    - 'unexpected EOF while looking for matching'
    - 'line \d+: .*: (?:bad substitution|ambiguous redirect)'
  in: [{kind: Pod, source: last_words}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/bash, release: bash-5.3, file: y.tab.c, text: 'syntax error near unexpected token'}
  - {repo: bminor/bash, release: bash-5.3, file: y.tab.c, text: 'syntax error: unexpected end of file'}
  - {repo: bminor/bash, release: bash-5.3, file: y.tab.c, text: 'unexpected EOF while looking for matching'}
  - {repo: bminor/bash, release: bash-5.3, file: subst.c, text: 'bad substitution'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /bin/bash: -c: line 31: syntax error near unexpected token `fi'
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: syntax of the address is wrong
    expect: clear
