id: certificate-usage-wrong
title: A certificate is not allowed for the use that it is put to
component: errors
severity: error
role: class
explanation: >-
  The certificate's extensions forbid this use: it lacks the extended key usage for a server or a
  client, or its issuer is not a CA or is constrained to other names.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Have it issued again with the right key usage, by a CA that may sign for this name.
signature:
  pattern:
    - 'x509: certificate specifies an incompatible key usage'
    - 'x509: (?:certificate is not authorized to sign other certificates|a root or intermediate certificate is not authorized|too many intermediates for path length|unhandled critical extension)'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/x509/verify.go, text: 'x509: certificate specifies an incompatible key usage'}
  - {repo: golang/go, release: go1.19.8, file: src/crypto/x509/verify.go, text: 'x509: certificate is not authorized to sign other certificates'}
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
              message: 'Get "https://id.example.com": x509: certificate specifies an incompatible key usage'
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
              message: 'x509: certificate signed by unknown authority'
    expect: clear
