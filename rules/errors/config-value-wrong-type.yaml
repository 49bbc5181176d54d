id: config-value-wrong-type
title: A configuration value has the wrong type
component: errors
severity: error
role: class
explanation: >-
  The text is well formed, but a field holds a value of the wrong type, such as a string where a
  number or a list belongs, so it cannot be unmarshalled. Missing or extra quotes and wrong
  indentation do this.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Give the field that the error names a value of the type that it asks for.
signature:
  pattern:
    - 'json: cannot unmarshal (?:string|number|object|array|bool)'
    - 'cannot unmarshal !!\w+'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/decode.go, text: 'json: cannot unmarshal '}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/gopkg.in/yaml.v2/decode.go, text: 'cannot unmarshal %s%s into %s'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: json: cannot unmarshal string into Go struct field Config.replicas of type int
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: cannot unmarshal the reply
    expect: clear
