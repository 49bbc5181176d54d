id: field-manager-conflict
title: An apply conflicts with another manager of the same field
component: errors
severity: error
role: class
explanation: >-
  Server-side apply refuses to change a field that another field manager owns. Somebody edited the
  object by hand, or two controllers manage it.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Undo the other manager's change, or stop that controller from managing the field. oc get --show-managed-fields shows who owns what.
signature:
  pattern: 'Apply failed with \d+ conflicts?: '
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/managedfields/internal/conflict.go, text: 'Apply failed with'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Apply failed with 1 conflict: conflict with "kubectl-edit": .spec.replicas'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Apply failed: timeout'
    expect: clear
