id: tls-certificate-expired
title: A certificate is rejected for its dates
component: errors
severity: error
role: class
explanation: >-
  A TLS connection fails because the present time is outside a certificate's validity. The
  certificate expired without being renewed, or the clock of one side is wrong. Every client of
  that endpoint fails in the same way.
remediation: |
  Compare the certificate's dates with the time in the error:
  $ openssl s_client -connect {{ endpoint }} -showcerts </dev/null | openssl x509 -noout -subject -dates
  {{ hit.text.lookup(advice) }}
signature:
  pattern:
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?x509: certificate has expired or is not yet valid'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?remote error: tls: expired certificate'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
tables:
  faults:
    'current time \S+ is before': a certificate that is not valid yet
    'current time \S+ is after|expired certificate': an expired certificate
    '': an invalid certificate
  advice:
    'current time \S+ is before': The clock of this client, or of the issuer, is wrong. Correct it, and have the certificate issued again if it starts in the future.
    '://[\w.-]+\.apps\.': Routes use the Secret in openshift-ingress that spec.defaultCertificate names in the default IngressController, or else router-certs-default. Replace a custom one, or delete router-certs-default to have it issued again.
    '': Replace a custom certificate in the Secret that holds it. For one that the platform issues, find out why its operator did not rotate it. If the dates are right, fix the node's clock.
let:
  peer: hit.captures.host.orValue("its peer")
  endpoint: 'hit.captures.host.contains(":") ? hit.captures.host : hit.captures.host + ":443"'
only_if_failing: true
key: '{{ peer.contains(".apps.") ? "*.apps" : peer.extract("^[^.:]+").generalised() }}'
culprit: hit.captures.host
message: '{{ hit.where }} meets {{ hit.text.lookup(faults) }} at {{ peer }}: {{ hit.text.innermost() }}'
cases:
  - name: an operator cannot reach its route
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Get "https://console.apps.example.com/health": x509: certificate has expired or is not yet valid: current time 2024-03-05T11:00:00Z is after 2024-03-01T00:00:00Z'
    expect: found
    says: 'an expired certificate at console.apps.example.com'
  - name: a healthy pod logs a stale client
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:50:00.000000000Z request served
        2024-03-05T11:51:00.000000000Z request served
        2024-03-05T11:52:00.000000000Z request served
        2024-03-05T11:53:00.000000000Z request served
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] x509: certificate has expired or is not yet valid
    expect: clear
