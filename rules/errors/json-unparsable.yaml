id: json-unparsable
title: A file or reply that should be JSON cannot be parsed
component: errors
severity: error
role: class
explanation: >-
  The JSON parser meets a character that cannot stand there, so the content is malformed or is not
  JSON at all. A file was corrupted or edited by hand, or a server answered with plain text.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find the file, Secret or URL that the error names, and run its content through jq to see where it breaks. Correct or restore it.
signature:
  pattern:
    - 'invalid character ''(?:[^<]|\\.|\\x\w\w)'' (?:looking for beginning of|after (?:object key|array element|top-level value)|in (?:string|numeric|literal))'
    - 'JSONDecodeError:'
    - 'SyntaxError: .* in JSON at position'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: 'invalid character ''\\x00'''
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/stream.go, text: 'looking for beginning of value'}
  - {repo: python/cpython, release: v3.11.7, file: Lib/json/decoder.py, text: 'JSONDecodeError'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: parsing /etc/agent/config.json: invalid character '}' looking for beginning of object key string
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: invalid character in host name
    expect: clear
