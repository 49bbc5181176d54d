id: certificate-malformed
title: A certificate is malformed and cannot be parsed
component: errors
severity: error
role: class
explanation: >-
  The PEM block is there, but the certificate in it is damaged or breaks a rule of X.509 that this
  version enforces, such as a negative serial number. A certificate that older releases accepted can
  fail so after an update.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find the certificate with openssl x509 -noout -text, and have it issued again, or remove it from the bundle.
signature:
  pattern:
    - 'x509: (?:malformed |negative serial number|certificate contains duplicate extension|invalid (?:basic constraints|key usage|subject alternative|RDNSequence)|trailing data)'
    - 'asn1: (?:structure|syntax) error'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/x509/parser.go, text: 'x509: malformed certificate'}
  - {repo: golang/go, release: go1.19.8, file: src/encoding/asn1/asn1.go, text: 'asn1: structure error'}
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
              message: 'reading the CA bundle: x509: negative serial number'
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
