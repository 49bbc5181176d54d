id: priority-class-missing
title: Pods cannot be created, because their priority class does not exist
component: errors
severity: error
role: class
explanation: >-
  The pod's template names a PriorityClass that the cluster does not have, so admission refuses
  every pod.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Create the PriorityClass, or correct priorityClassName.
signature:
  pattern: 'no PriorityClass with name \S+ was found'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/priority/admission.go, text: 'no PriorityClass with name'}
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
              message: 'pods "agent-" is forbidden: no PriorityClass with name high was found'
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
              message: 'the pod was preempted by one of higher priority'
    expect: clear
