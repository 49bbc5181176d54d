id: template-fails
title: A template cannot be parsed or rendered
component: errors
severity: error
role: class
explanation: >-
  The Go template that a file is generated from has a syntax error, or uses a function or field that
  this version does not supply. A customised template often stops working after an update.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the template at the line shown. If it is a customised copy, make it again from this release's original.
signature:
  pattern: 'template: \S+:\d+(?::\d+)?: (?:executing "|function "\S+" not defined|unexpected |unclosed |undefined variable|bad character)'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/text/template/parse/parse.go, text: 'function %q not defined'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: template: config.tmpl:41: function "matchAll" not defined
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the pod template has no labels
    expect: clear
