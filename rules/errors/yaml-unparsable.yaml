id: yaml-unparsable
title: A configuration file is not valid YAML
component: errors
severity: error
role: class
explanation: >-
  The YAML parser rejects the file at the line shown, so none of the configuration is loaded. The
  usual reason is a syntax error from a hand edit: wrong indentation, a tab, an unquoted special
  character or a duplicate key.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the syntax in the ConfigMap, Secret or MachineConfig that the file is made from.
signature:
  pattern:
    - 'yaml: line \d+: (?:did not find expected|could not find expected|found |mapping (?:values|keys) are not allowed|block sequence entries)'
    - 'yaml: (?:control characters are not allowed|invalid (?:leading|trailing) UTF-8|unknown anchor)'
    - 'error converting YAML to JSON'
    - 'line \d+: (?:mapping )?key \S+ already (?:set in map|defined at line)'
    - 'yaml\.(?:scanner\.Scanner|parser\.Parser)Error'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/gopkg.in/yaml.v2/parserc.go, text: 'did not find expected'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/gopkg.in/yaml.v2/readerc.go, text: 'control characters are not allowed'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/sigs.k8s.io/yaml/yaml.go, text: 'error converting YAML to JSON'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/gopkg.in/yaml.v2/decode.go, text: 'already set in map'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: loading config: yaml: line 14: did not find expected key
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: cannot watch config.yaml
    expect: clear
