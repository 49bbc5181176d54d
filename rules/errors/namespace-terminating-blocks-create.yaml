id: namespace-terminating-blocks-create
title: Objects cannot be created in a namespace that is being deleted
component: errors
severity: error
role: failure
explanation: >-
  The namespace is terminating, and the API refuses new content in it. It cannot be made again until
  its deletion ends, which a finalizer or an unavailable API may be holding up.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Read the namespace's conditions to see what remains in it, and clear that. Its operator then creates it again.
signature:
  pattern: 'unable to create new content in namespace \S+ because it is being terminated'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go, text: 'because it is being terminated'}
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
              message: 'configmaps "a" is forbidden: unable to create new content in namespace tools because it is being terminated'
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
              message: 'the pod is being terminated'
    expect: clear
