id: network-pki-not-reconciled
title: The network operator cannot issue the network's internal certificates
component: network
severity: error
role: failure
explanation: >-
  The operator keeps a CA and a certificate for each OperatorPKI object, with which OVN's components
  and its webhook authenticate each other. It cannot create or renew one of them, and they stop
  trusting each other once the old one expires.
remediation: |
  Read the error, and look at the PKI objects:
  $ oc describe clusteroperator network
  $ oc get operatorpkis -A
  Remove whatever keeps the operator from writing the secrets and config map in that namespace.
signature:
  pattern:
    - 'could not reconcile PKI '
    - 'could not parse PKI\.Spec '
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/pki/pki_controller.go, text: 'could not reconcile PKI %s'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/pki/pki_controller.go, text: 'could not parse PKI.Spec %s'}
cases:
  - name: a secret cannot be written
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not reconcile PKI openshift-ovn-kubernetes/ovn: the server rejected our request'}]}
    expect: found
  - name: the object is malformed
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not parse PKI.Spec openshift-ovn-kubernetes/ovn'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not reconcile PKI openshift-ovn-kubernetes/ovn: the server rejected our request'}]}
    expect: clear
