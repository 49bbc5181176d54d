id: static-pod-guard-not-applied
title: An operator cannot keep the guard pods of its static pods
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  Static pods cannot be evicted, so a guard pod and a disruption budget stand in for each during a
  drain. The operator cannot create or update them, and the budget may then block a drain or fail to
  protect the others.
remediation: |
  Read the error, and look at the guard pods:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get pods -A -l app=guard -o wide
  Remove what refuses those pods or their budget.
signature:
  pattern: 'GuardControllerDegraded: '
  # These have rules of their own.
  unless: 'Missing (?:operand|PodIP)'
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/guard/guard_controller.go, text: '"GuardController"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'GuardControllerDegraded: Unable to apply PodDisruptionBudget changes: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
