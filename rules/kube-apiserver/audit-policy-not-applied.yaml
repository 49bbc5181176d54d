id: audit-policy-not-applied
title: An operator cannot apply the audit policy
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  The operator turns spec.audit of the APIServer named cluster into a policy file for its API server.
  That fails, so the server keeps its previous policy.
remediation: |
  Compare the error with the setting:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get apiserver cluster -o jsonpath='{.spec.audit}'
  Correct the profile or custom rule, or remove what refuses the config map.
signature:
  pattern: 'AuditPolicyDegraded: '
  # These have rules of their own.
  unless: 'unknown audit profile'
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/controller/auditpolicy/auditpolicy_controller.go, text: '"AuditPolicyDegraded"'}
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
              message: 'AuditPolicyDegraded: Internal error occurred: resource quota evaluation failed'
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
