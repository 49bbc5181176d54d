id: tls-cipher-list-unusable
title: A server cannot start with its configured TLS ciphers
component: errors
severity: error
role: class
explanation: >-
  The list of cipher suites or the minimum TLS version is one that the server cannot use: a name is
  unknown, or the AES-128-GCM cipher that HTTP/2 requires is left out. The list usually comes from a
  custom TLS security profile.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct tlsSecurityProfile in apiserver/cluster, the IngressController or the KubeletConfig. Keep ECDHE-RSA-AES128-GCM-SHA256 in a custom list, or go back to Intermediate.
signature:
  pattern:
    - 'TLSConfig\.CipherSuites (?:is missing an HTTP/2-required|index \d+ contains an HTTP/2-approved)'
    - 'Cipher suite \S+ not supported or doesn''t exist'
    - 'unknown tls version "'
    - '(?:unexpected|unsupported) TLS cipher suite|unable to set SSL cipher list|cipher suites cannot be configured when only TLS1\.3'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/golang.org/x/net/http2/server.go, text: 'is missing an HTTP/2-required'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/cli/flag/ciphersuites_flag.go, text: 'not supported or doesn''t exist'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/cli/flag/ciphersuites_flag.go, text: 'unknown tls version'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_sock.c, text: 'unable to set SSL cipher list'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: http2: TLSConfig.CipherSuites is missing an HTTP/2-required AES_128_GCM_SHA256 cipher
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the cipher text is short
    expect: clear
