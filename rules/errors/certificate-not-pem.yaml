id: certificate-not-pem
title: A certificate or key is empty or is not valid PEM
component: errors
severity: error
role: class
explanation: >-
  No certificate or key can be read from the data. The file or Secret key is empty or truncated, as
  after a hard reboot, or holds something else: DER, text that was base64-encoded twice, or the key
  in the certificate's place.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check the file with openssl x509 -noout -text, and replace it with valid PEM. One that a component issues for itself is made anew once the damaged file is moved aside.
signature:
  pattern:
    - 'tls: failed to find (?:any PEM data in|certificate PEM data|"CERTIFICATE" PEM block|PEM block with type ending)'
    - 'data does not contain (?:any valid RSA or ECDSA certificates|a valid RSA or ECDSA private key)'
    - 'unable to parse bytes as PEM block'
    - 'tls: (?:failed to parse private key|found a certificate rather than a key)'
    - 'PEM routines:[\w:]*no start line|[Ff]ailed to (?:decode|parse) (?:certificate )?PEM'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/tls.go, text: 'tls: failed to find any PEM data in'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/util/cert/pem.go, text: 'data does not contain any valid RSA or ECDSA certificates'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/transport/transport.go, text: 'unable to parse bytes as PEM block'}
  - {repo: golang/go, release: go1.19.8, file: src/crypto/tls/tls.go, text: 'tls: failed to parse private key'}
  - {repo: openssl/openssl, release: openssl-3.0.22, file: crypto/pem/pem_err.c, text: 'no start line'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: loading /etc/tls/tls.crt: tls: failed to find any PEM data in certificate input
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: tls: handshake timed out
    expect: clear
