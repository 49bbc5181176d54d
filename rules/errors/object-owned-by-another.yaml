id: object-owned-by-another
title: An object already belongs to another controller
component: errors
severity: error
role: class
explanation: >-
  The component wants to manage an object that exists and has a different owner. Two installations
  or two resources claim the same name.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  See the object's ownerReferences and annotations. Remove the installation that should not have it, or rename one of the two.
signature:
  pattern:
    - 'is already owned by another \S+ controller'
    - 'Only one reference can have Controller set to true'
    - 'exists and cannot be imported into the current release'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/api/validation/objectmeta.go, text: 'Only one reference can have Controller set to true'}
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
              message: 'Object tools/agent is already owned by another Agent controller first'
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
              message: 'the object has no owner'
    expect: clear
