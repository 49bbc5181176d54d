id: value-unparsable
title: A number, duration or quantity in a setting cannot be parsed
component: errors
severity: error
role: class
explanation: >-
  The program cannot parse the quoted value as the number, Boolean, duration or quantity that it
  needs. The setting, annotation or environment variable is empty or has an invalid format.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find the setting that holds the quoted value, and correct it. A duration needs a unit, as in 30s, and a quantity a Kubernetes suffix, as in 512Mi.
signature:
  pattern:
    - 'strconv\.(?:Atoi|Parse\w+): parsing ".*": (?:invalid syntax|value out of range)'
    - 'time: (?:invalid duration|unknown unit|missing unit in duration)'
    - 'not a valid duration string'
    - 'quantities must match the regular expression'
    - 'ValueError: invalid literal for int|NumberFormatException: '
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: 'for "-[^"]+" flag|for flag -'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/strconv/atoi.go, text: 'invalid syntax'}
  - {repo: golang/go, release: go1.19.8, file: src/time/format.go, text: 'time: missing unit in duration'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/prometheus/common/model/time.go, text: 'not a valid duration string'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/api/resource/quantity.go, text: 'quantities must match the regular expression'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: reading WORKERS: strconv.Atoi: parsing "four": invalid syntax
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: invalid argument "x" for "--port" flag: strconv.ParseInt: parsing "x": invalid syntax
    expect: clear
