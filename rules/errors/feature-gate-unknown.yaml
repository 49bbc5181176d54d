id: feature-gate-unknown
title: A program is given a feature gate that it does not know
component: errors
severity: error
role: class
explanation: >-
  The program exits on a feature gate that this version does not have, or that is locked to another
  value. The gate was removed or graduated, and a custom feature set or an older configuration still
  names it.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove the gate from customNoUpgrade in featuregate/cluster, or from the override that sets it.
signature:
  pattern:
    - '(?:[Ee]rror|err=|^F\d{4}|fail).*unrecognized feature gate: '
    - 'cannot set feature gate \S+ to \w+, feature is locked'
    - 'feature "\w+" is not registered in FeatureGate'
  in: [{kind: Pod, source: last_words}, {unit: "*"}]
  unless: '\bW\d{4} '
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/featuregate/feature_gate.go, text: 'unrecognized feature gate'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/features/envvar.go, text: 'feature is locked to'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/features/envvar.go, text: 'is not registered in FeatureGate'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z panic: feature "OldGate" is not registered in FeatureGates
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z W0305 11:58:00.000000 1 feature_gate.go:227] unrecognized feature gate: OldGate
    expect: clear
