id: toml-unparsable
title: A configuration file is not valid TOML
component: errors
severity: error
role: class
explanation: >-
  The TOML parser rejects the file, so the program has no configuration. On a node, registries.conf,
  storage.conf and CRI-O's drop-ins are TOML, and a syntax error in them usually comes from a
  MachineConfig.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the file at its source, which is the MachineConfig or ConfigMap that writes it.
signature:
  pattern:
    - 'toml: line \d+'
    - 'Near line \d+ \(last key parsed '
    - 'TOML parse error at line '
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/github.com/BurntSushi/toml/error.go, text: 'toml: line %d'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: loading /etc/agent/agent.conf: toml: line 7: expected '.' or '=', but got ':' instead
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: cannot watch agent.toml
    expect: clear
