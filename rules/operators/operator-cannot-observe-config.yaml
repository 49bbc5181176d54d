id: operator-cannot-observe-config
title: An operator cannot work out its settings from the cluster's configuration
component: operators
severity: error
role: symptom
explanation: >-
  The operator reads the cluster's configuration objects, and the secrets and config maps that they
  name, into the observedConfig of its operand. One of them cannot be read or understood, so changes to
  that setting do not reach the operand.
remediation: |
  Read which object or field the error names:
  $ oc describe clusteroperator {{ hit.name }}
  Correct or restore it. Objects that the configuration names belong in openshift-config. The operator tries again by itself.
signature:
  pattern: 'ConfigObservationDegraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"ConfigObservationDegraded"'}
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
              message: 'ConfigObservationDegraded: unable to extract shutdown delay duration from the existing config: 70 is not a string'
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
