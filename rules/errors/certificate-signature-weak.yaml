id: certificate-signature-weak
title: A certificate is refused for its weak SHA-1 or MD5 signature
component: errors
severity: error
role: class
explanation: >-
  The certificate is signed with an insecure algorithm, SHA-1 or MD5, which current Go and OpenSSL
  no longer accept. One that worked before is rejected once an update brings the newer library.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Have the certificate, and any intermediate that is signed the same way, issued again with SHA-256. For a route's certificate, the file's name gives the namespace and the route.
signature:
  pattern:
    - 'x509: cannot verify signature: insecure algorithm'
    - '(?:ca|CA) md too weak'
    - 'CA signature digest algorithm too weak'
  in: [{kind: "*"}, {logs: openshift-ingress}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explains: [router-reload-fails]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/x509/x509.go, text: 'x509: cannot verify signature: insecure algorithm'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: ssl/ssl_err.c, text: 'ca md too weak'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: crypto/x509/x509_txt.c, text: 'CA signature digest algorithm too weak'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z [ALERT] (19) : config : unable to load SSL certificate into SSL Context '/var/lib/haproxy/router/certs/shop:web.pem': ca md too weak.
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the password is too weak
    expect: clear
