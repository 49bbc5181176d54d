id: audit-profile-unknown
title: The APIServer names an audit profile that does not exist
component: kube-apiserver
severity: error
explanation: >-
  The API servers' audit policy is built from the profile in the APIServer named cluster. This name is
  not one that the release knows, so the policy is not updated.
remediation: |
  See the setting:
  $ oc get apiserver cluster -o jsonpath='{.spec.audit}'
  Use Default, WriteRequestBodies, AllRequestBodies or None.
signature:
  pattern: 'unknown audit profile '
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/audit/audit_policies.go, text: 'unknown audit profile'}
cases:
  - name: a misspelt profile
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'AuditPolicyDegraded: unknown audit profile "Verbose"'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'AuditPolicyDegraded: unknown audit profile "Verbose"'
    expect: clear
