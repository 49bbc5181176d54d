id: object-has-conflicting-fields
title: The API rejects an object whose fields exclude each other
component: errors
severity: error
role: class
explanation: >-
  The object would have two fields of which only one may be set, such as two handlers on a probe or
  two sources for a volume, so it is invalid. The live object still has one, from a manual edit or
  an older release, and the apply merges in the other.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove the leftover field from the live object, and the next apply goes through.
signature:
  pattern:
    - 'may not specify more than (?:1|one) '
    - 'is invalid: .*may not be specified when '
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/apis/core/validation/validation.go, text: 'may not specify more than 1 handler type'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/apis/apps/validation/validation.go, text: 'may not be specified when'}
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
              message: 'Deployment.apps "agent" is invalid: spec.template.spec.containers[0].livenessProbe.httpGet: Forbidden: may not specify more than 1 handler type'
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
              message: 'the limit is more than 1 core'
    expect: clear
