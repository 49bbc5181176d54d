id: json-file-truncated
title: A JSON file or reply is empty or truncated
component: errors
severity: error
role: class
explanation: >-
  The JSON ends early or is filled with zero bytes, so it cannot be parsed. That is what a corrupt
  file looks like after a power loss, a hard reboot or a full disk, and what an empty key of a
  Secret or ConfigMap gives.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find the file or key that the error names. Restore its content, or, if it is state that the program rebuilds, move it aside and restart.
signature:
  pattern:
    - 'unexpected end of JSON input'
    - 'invalid character ''\\x00'' looking for beginning of value'
    - 'EOF while parsing a value at line 1 column 0'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/scanner.go, text: 'unexpected end of JSON input'}
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/stream.go, text: 'looking for beginning of value'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: loading /var/lib/agent/state.json: unexpected end of JSON input
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: unexpected end of stream
    expect: clear
