id: regular-expression-invalid
title: A regular expression in a configuration is invalid
component: errors
severity: error
role: class
explanation: >-
  The pattern does not compile, so the configuration that holds it is rejected. Go's syntax has no
  look-around and no back-references, and a bare * is not a pattern.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the quoted pattern in the configuration.
signature:
  pattern:
    - 'error parsing regexp: '
    - 'PatternSyntaxException: '
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/regexp/syntax/parse.go, text: 'error parsing regexp:'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: relabel config: error parsing regexp: missing closing ): `(node`
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: no series match the regexp
    expect: clear
