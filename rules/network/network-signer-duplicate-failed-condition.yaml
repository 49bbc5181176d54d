id: network-signer-duplicate-failed-condition
title: The network operator is degraded by a certificate request that had already failed
component: network
severity: error
explanation: >-
  The operator's signer could not sign an IPsec certificate request, and on each retry it marks the
  request as Failed once more. The API server refuses the second mark, and that refusal hides the
  error that started it.
remediation: |
  Find the failed request, and read the message of its Failed condition:
  $ oc get csr --field-selector spec.signerName=network.openshift.io/signer -o yaml
  Fix what that names, then remove the request with `oc delete csr <name>`. The node makes a new one.
signature:
  pattern: 'Unable to update csr: .*Duplicate value: "Failed"'
  in: [{operator: network}, {logs: openshift-network-operator}]
bugs:
  - {id: OCPBUGS-54238, fixed_in: [release-4.19]}
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/signer/signer-controller.go, text: 'Unable to update csr:'}
cases:
  - name: the second mark is refused
    cluster: {version: 4.18.5}
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", message: 'Unable to update csr: CertificateSigningRequest "ipsec-csr-1" is invalid: status.conditions[2].type: Duplicate value: "Failed"'}]}
    expect: found
    bugs: {OCPBUGS-54238: confirmed}
  - name: a write conflict
    logs: {openshift-network-operator/network-operator-1/network-operator: "2024-03-05T11:59:00.000000000Z Unable to update csr: the object has been modified"}
    expect: clear
