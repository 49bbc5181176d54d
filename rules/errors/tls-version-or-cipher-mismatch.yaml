id: tls-version-or-cipher-mismatch
title: Client and server share no TLS version or cipher
component: errors
severity: error
role: class
explanation: >-
  The TLS handshake fails while the two sides negotiate. One of them demands a protocol version or
  cipher suite that the other does not offer, as with a strict TLS security profile, FIPS mode or an
  old server.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  See what the server offers with openssl s_client. Enable TLS 1.2 or later with ECDHE ciphers there, or relax the tlsSecurityProfile.
signature:
  pattern:
    - 'remote error: tls: (?:protocol version not supported|handshake failure|insufficient security level)'
    - 'tls: (?:server selected unsupported protocol version|no cipher suite supported by both|server chose an unconfigured cipher suite|no supported versions satisfy)'
    - 'no shared cipher|alert protocol version|unsafe legacy renegotiation disabled'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: 'TLS handshake error from'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/alert.go, text: 'protocol version not supported'}
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/handshake_client.go, text: 'tls: server selected unsupported protocol version'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: ssl/ssl_err.c, text: 'unsafe legacy renegotiation disabled'}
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
              message: 'Get "https://id.example.com": remote error: tls: protocol version not supported'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z http: TLS handshake error from 192.0.2.9:4100: tls: no cipher suite supported by both client and server
    expect: clear
