id: certificate-key-mismatch
title: A certificate and its private key do not match
component: errors
severity: error
role: class
explanation: >-
  The private key does not belong to the first certificate in the file, so the pair cannot be used.
  Only one of the two was replaced, or the chain is in the wrong order.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Put the server's certificate first in the chain, and store it with the key that it was issued for. These must agree: openssl x509 -noout -pubkey, and openssl pkey -pubout.
signature:
  pattern:
    - 'tls: private key (?:type )?does not match public key'
    - 'key values mismatch'
    - 'inconsistencies between private key and certificate'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/tls.go, text: 'tls: private key does not match public key'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: crypto/err/openssl.txt, text: 'key values mismatch'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_ckch.c, text: 'inconsistencies between private key and certificate'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: tls: private key does not match public key
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the key is absent
    expect: clear
