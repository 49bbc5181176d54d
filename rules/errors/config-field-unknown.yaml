id: config-field-unknown
title: A configuration has a field or key that the program does not know
component: errors
severity: error
role: class
explanation: >-
  The program decodes its configuration strictly, and refuses an unknown field. The key is misspelt
  or wrongly indented, or it was removed or does not exist yet in this version.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove or rename the field that the error names, in the configuration that this file is made from.
signature:
  pattern:
    - 'json: unknown field "'
    - 'strict decoding error: .*unknown field'
    - 'field \S+ not found in type '
    - 'has invalid keys: '
    - '[Uu]nknown (?:directive|keyword|configuration (?:key|option)) ["'']'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/decode.go, text: 'json: unknown field'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/runtime/error.go, text: 'strict decoding error'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/gopkg.in/yaml.v2/decode.go, text: 'not found in type'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/cli.c, text: 'unknown keyword '''}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: parsing config: line 9: field retenton not found in type config.plain
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z W0305 11:58:00.000000 1 warnings.go:70] error: unknown field "spec.extra"
    expect: clear
