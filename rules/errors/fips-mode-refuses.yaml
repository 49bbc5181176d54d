id: fips-mode-refuses
title: A program cannot work in FIPS mode
component: errors
severity: error
role: class
explanation: >-
  The node runs in FIPS mode, and the program either lacks a FIPS-capable crypto library or uses an
  algorithm that FIPS forbids.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use a build that is made for FIPS on this RHEL release, and replace keys or ciphers that are not approved, such as Ed25519 and MD5.
signature:
  pattern:
    - 'FIPS mode is enabled, but'
    - '(?:disabled for|not allowed in|not supported in|not available in) FIPS'
    - 'opensslcrypto: (?:can''t|error)|self test post failure'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openssl/openssl, release: openssl-3.0.22, file: crypto/err/openssl.txt, text: 'self test post failure'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z FIPS mode is enabled, but the required OpenSSL library is not available
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: FIPS mode is off
    expect: clear
