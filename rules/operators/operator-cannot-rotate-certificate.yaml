id: operator-cannot-rotate-certificate
title: An operator cannot rotate one of its certificates
component: operators
severity: error
role: symptom
explanation: >-
  The operator renews its signers, CA bundles and certificates well before they expire. Renewing this
  one fails. The current certificate keeps working until its end date.
remediation: |
  Read which secret it is, and see how much time is left:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get secrets -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,END:.metadata.annotations.auth\.openshift\.io/certificate-not-after'
  Remove what keeps the operator from reading or writing it, before that date.
signature:
  pattern: 'CertRotation_\w+_Degraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: 'CertRotation_%s_Degraded'}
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
              message: 'CertRotation_LocalhostServing_Degraded: Internal error occurred: resource quota evaluation failed'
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
