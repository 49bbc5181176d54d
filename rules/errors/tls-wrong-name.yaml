id: tls-wrong-name
title: A certificate does not cover the name or address that the client uses
component: errors
severity: error
role: class
explanation: >-
  A TLS connection fails because the host name or IP address is not among the certificate's
  subject alternative names (SANs). The certificate was issued for other names, or DNS or a load
  balancer sends the client to the wrong server.
remediation: |
  List the names in the certificate that is really served:
  $ openssl s_client -connect {{ endpoint }} -showcerts </dev/null | openssl x509 -noout -subject -ext subjectAltName
  If it is the right server, reissue its certificate with the missing name as a SAN. Otherwise correct the DNS record or load balancer.
signature:
  pattern:
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?x509: certificate is valid for .*?, not (?<name>[\w.*:-]*\w)'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?x509: cannot validate certificate for (?<name>\S+) because'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?x509: certificate (?:relies on legacy Common Name|is not valid for any names)'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
let:
  peer: hit.captures.name.orValue(hit.captures.host).orValue("its peer")
  endpoint: 'hit.captures.host.contains(":") ? hit.captures.host : hit.captures.host + ":443"'
only_if_failing: true
key: '{{ peer.contains(".apps.") ? "*.apps" : peer.extract("^[^.:]+").generalised() }}'
culprit: hit.captures.name.orValue(hit.captures.host)
message: '{{ hit.where }} gets a certificate that does not cover {{ peer }}: {{ hit.text.innermost() }}'
cases:
  - name: the default certificate is for another domain
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Get "https://console.apps.example.com/health": x509: certificate is valid for *.example.net, not console.apps.example.com'
    expect: found
    says: 'does not cover console.apps.example.com'
  - name: a blip during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'x509: certificate is valid for localhost, not api.example.com'
    expect: clear
