id: field-not-in-schema
title: An object has a field that its CRD's schema does not declare
component: errors
severity: error
role: class
explanation: >-
  Server-side apply refuses a field that the served schema lacks. The CustomResourceDefinition is
  older or newer than the component that writes the object, as when another operator installs its
  own copy.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the CRD with the one that this release ships, and see in its managedFields who last wrote it. Remove the other installer.
signature:
  pattern: 'field not declared in schema'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/sigs.k8s.io/structured-merge-diff/v6/typed/validate.go, text: 'field not declared in schema'}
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
              message: 'failed to create typed patch object: .spec.scrapeClass: field not declared in schema'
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
              message: 'the schema is being published'
    expect: clear
