id: static-pod-rollout-controller-failing
title: An operator cannot start the rollout of a new revision
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  The operator copies the current configuration into a numbered revision, and starts an installer pod
  for it on one node at a time. One of those steps returns an error, so no change reaches the nodes.
remediation: |
  Read the error, and see which revision each node has:
  $ oc describe clusteroperator {{ hit.name }}
  Remove what keeps the operator from creating config maps, secrets or pods in its operand's namespace.
signature:
  pattern:
    - 'RevisionControllerDegraded: '
    - 'InstallerControllerDegraded: '
  # These have rules of their own.
  unless: 'not found|missing required resources'
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"RevisionControllerDegraded"'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"InstallerControllerDegraded"'}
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
              message: 'InstallerControllerDegraded: Internal error occurred: resource quota evaluation failed'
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
