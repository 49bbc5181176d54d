id: url-invalid
title: A URL in a configuration is malformed
component: errors
severity: error
role: class
explanation: >-
  The address cannot be used as a URL: its scheme or host is missing, or it holds a character that
  is not allowed, such as a space or a trailing newline. No request is ever sent.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the URL where it is configured. Give it a scheme, put an IPv6 address in brackets, and percent-encode special characters in a password.
signature:
  pattern:
    - 'unsupported protocol scheme "'
    - 'first path segment in URL cannot contain colon'
    - 'invalid control character in URL'
    - 'parse ".*": (?:missing protocol scheme|invalid URL escape|invalid port ".*" after host|invalid character ".*" in host name|net/url: invalid userinfo)'
    - 'http: no Host in request URL'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/net/http/transport.go, text: 'unsupported protocol scheme'}
  - {repo: golang/go, release: go1.19.8, file: src/net/url/url.go, text: 'first path segment in URL cannot contain colon'}
  - {repo: golang/go, release: go1.19.8, file: src/net/url/url.go, text: 'invalid control character in URL'}
  - {repo: golang/go, release: go1.19.8, file: src/net/url/url.go, text: 'missing protocol scheme'}
  - {repo: golang/go, release: go1.19.8, file: src/net/http/transport.go, text: 'http: no Host in request URL'}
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
              message: 'Get "storage.example.com/v1": unsupported protocol scheme ""'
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
              message: 'Get "https://storage.example.com/v1": EOF'
    expect: clear
