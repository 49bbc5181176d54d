id: http-header-invalid
title: A token or header value holds an illegal character
component: errors
severity: error
role: class
explanation: >-
  The HTTP client refuses to send a header whose value has a control character. For Authorization,
  that is nearly always a trailing newline in the token or password that a Secret holds.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Create the Secret again without the newline, using printf or echo -n.
signature:
  pattern: 'net/http: invalid header field value'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/net/http/transport.go, text: 'net/http: invalid header field value'}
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
              message: 'Get "https://id.example.com": net/http: invalid header field value for "Authorization"'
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
              message: 'the reply lacks a header'
    expect: clear
