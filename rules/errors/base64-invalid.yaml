id: base64-invalid
title: A value that should be base64 is not
component: errors
severity: error
role: class
explanation: >-
  The value cannot be decoded as base64. It was stored as plain text, cut short, or pasted with line
  breaks or quotes in it.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Encode the value again with base64 -w0, and replace it in the Secret or configuration that the error names.
signature:
  pattern:
    - 'illegal base64 data at input byte'
    - 'base64: invalid input'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/base64/base64.go, text: 'illegal base64 data at input byte'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'reading the credentials: illegal base64 data at input byte 12'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'reading the credentials: key is absent'
    expect: clear
