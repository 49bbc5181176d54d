id: object-has-duplicate-entry
title: The API rejects an object for a duplicate entry
component: errors
severity: error
role: class
explanation: >-
  A list in the object has the same name, port or key twice, so it is invalid. That happens when a
  manual addition or an older release's entry is merged with the one that is applied now.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove the duplicate from the live object, or from the setting that adds it.
signature:
  pattern:
    - 'is invalid: .*Duplicate value: '
    - 'duplicate entries for key \['
    - 'is invalid: .*Invalid value: .*: must be unique'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/validation/field/errors.go, text: 'Duplicate value'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/sigs.k8s.io/structured-merge-diff/v6/typed/merge.go, text: 'duplicate entries for key'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/runtime/scheme.go, text: 'must be unique'}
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
              message: 'Deployment.apps "agent" is invalid: spec.template.spec.containers[0].ports[1].name: Duplicate value: "https"'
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
              message: 'the event is a duplicate'
    expect: clear
