id: tls-unknown-authority
title: A certificate is signed by an authority that the client does not trust
component: errors
severity: error
role: class
explanation: >-
  A TLS connection fails because the server's certificate does not chain to any CA in the client's
  trust bundle. This follows a new custom or self-signed certificate, a missing intermediate, or a
  proxy that re-signs traffic.
remediation: |
  See who issued the certificate, and which extra CAs the cluster trusts:
  $ openssl s_client -connect {{ endpoint }} -showcerts </dev/null | openssl x509 -noout -subject -issuer
  $ oc get proxy.config/cluster image.config/cluster -o yaml
  Add the issuing CA to the proxy's trustedCA bundle, or for a registry to the image config's additionalTrustedCA. Make sure that the server sends its whole chain.
signature:
  pattern:
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?x509: certificate signed by unknown authority'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?SSL certificate problem: (?:self.signed|unable to get local issuer)'
    - '(?:https?://(?<host>[\w.:\[\]-]*\w).*)?certificate verify failed: (?:self.signed|unable to get local issuer)'
    - 'PKIX path building failed'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
let:
  peer: hit.captures.host.orValue("its peer")
  endpoint: 'hit.captures.host.contains(":") ? hit.captures.host : hit.captures.host + ":443"'
only_if_failing: true
when:
  # A disconnected cluster logs this about Red Hat's services all day.
  - hit.source != "log" || !hit.text.matches(r'\.(openshift|redhat)\.(com|io)\b')
key: '{{ peer.contains(".apps.") ? "*.apps" : peer.extract("^[^.:]+").generalised() }}'
culprit: hit.captures.host
message: '{{ hit.where }} does not trust the certificate of {{ peer }}: {{ hit.text.innermost() }}'
cases:
  - name: a mirror registry has its own CA
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    expect: found
    says: '-connect mirror.example.com:5000 '
  - name: the text is in a condition that is not bad
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'x509: certificate signed by unknown authority'
    expect: clear
  - name: a Python client
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z ssl.SSLCertVerificationError: certificate verify failed: self signed certificate in certificate chain
    expect: found
  - name: a pod keeps logging that the update service is out of reach
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: "2024-03-05T11:57:00.000000000Z Get https://api.openshift.com/graph: x509: certificate signed by unknown authority\n2024-03-05T11:58:00.000000000Z Get https://api.openshift.com/graph: x509: certificate signed by unknown authority\n2024-03-05T11:59:00.000000000Z Get https://api.openshift.com/graph: x509: certificate signed by unknown authority"}
    expect: clear
