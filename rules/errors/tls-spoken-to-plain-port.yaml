id: tls-spoken-to-plain-port
title: One side speaks TLS and the other plain HTTP
component: errors
severity: error
role: class
explanation: >-
  The client and the port disagree about TLS. The URL has the wrong scheme or port, or a proxy or
  load balancer in between ends TLS where it should pass it through.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the scheme or port. An httpsProxy URL usually starts with http://, and a load balancer for the API or the routers must be in TCP mode.
signature:
  pattern:
    - 'tls: first record does not look like a TLS handshake'
    - 'http: server gave HTTP response to HTTPS client'
    - 'Client sent an HTTP request to an HTTPS server'
    - 'SSL routines:[\w:]*wrong version number'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: '[Pp]ull|pinging \w+ registry|/v2/|TLS handshake error from'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/conn.go, text: 'first record does not look like a TLS handshake'}
  - {repo: golang/go, release: go1.19.8, file: src/net/http/client.go, text: 'http: server gave HTTP response to HTTPS client'}
  - {repo: golang/go, release: go1.19.8, file: src/net/http/server.go, text: 'Client sent an HTTP request to an HTTPS server'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: ssl/ssl_err.c, text: 'wrong version number'}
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
              message: 'Get "https://id.example.com:8080": http: server gave HTTP response to HTTPS client'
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
              message: 'pinging container registry mirror.example.com: http: server gave HTTP response to HTTPS client'
    expect: clear
