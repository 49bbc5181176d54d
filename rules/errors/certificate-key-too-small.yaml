id: certificate-key-too-small
title: A certificate or key exchange is refused for its short key
component: errors
severity: error
role: class
explanation: >-
  The RSA or Diffie-Hellman key is smaller than the crypto policy allows, which is 2048 bits on RHEL
  8 and later. The certificate cannot be loaded or trusted.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Have the certificate issued again with a key of at least 2048 bits.
signature:
  pattern:
    - '\b(?:ee|ca|dh) key too small'
    - '(?:EE|CA) certificate key too weak'
    - 'crypto/rsa: \d+-bit keys are insecure'
  in: [{kind: "*"}, {logs: openshift-ingress}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explains: [router-reload-fails]
sources:
  - {repo: openssl/openssl, release: openssl-3.0.22, file: ssl/ssl_err.c, text: 'ee key too small'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: crypto/x509/x509_txt.c, text: 'EE certificate key too weak'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z [ALERT] (19) : config : unable to load SSL certificate into SSL Context '/var/lib/haproxy/router/certs/shop:web.pem': ee key too small.
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the buffer is too small
    expect: clear
