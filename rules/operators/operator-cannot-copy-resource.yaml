id: operator-cannot-copy-resource
title: An operator cannot copy a secret or config map to its operand
component: operators
severity: error
role: symptom
explanation: >-
  The operator copies certificates and settings from other namespaces, such as openshift-config, to
  where its operand mounts them. A copy fails, so the operand keeps the old content or has none.
remediation: |
  Read which object it is:
  $ oc describe clusteroperator {{ hit.name }}
  Check that the source exists, and that the copy is not immutable and has the source's type.
signature:
  pattern: 'ResourceSyncControllerDegraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"ResourceSyncControllerDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ResourceSyncControllerDegraded: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
