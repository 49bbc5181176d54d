id: tls-client-certificate-rejected
title: A server rejects a client's TLS certificate
component: errors
severity: error
role: failure
explanation: >-
  The server ends the handshake because the client sent no certificate or one that it does not
  trust. The two sides have different CAs, as after a rotation that reached only one of them.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the issuer of the client's certificate with the server's client CA bundle, and restart whichever side holds the old one.
signature:
  pattern: 'remote error: tls: (?:bad certificate|certificate required|unknown certificate authority)'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: 'TLS handshake error from|rejected connection'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/alert.go, text: 'unknown certificate authority'}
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
              message: 'Get "https://192.0.2.7:9443/metrics": remote error: tls: bad certificate'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z http: TLS handshake error from 192.0.2.9:4100: remote error: tls: bad certificate
    expect: clear
