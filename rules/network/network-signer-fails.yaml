id: network-signer-fails
title: The network operator cannot sign a node's IPsec certificate request
component: network
severity: error
role: failure
explanation: >-
  With IPsec, each node asks the network operator's signer for a certificate. The signer failed for
  the reason quoted below, so that node cannot set up its encrypted tunnels.
remediation: |
  Find the request, and check that the signer's CA exists:
  $ oc get csr --field-selector spec.signerName=network.openshift.io/signer
  $ oc -n openshift-ovn-kubernetes get secret signer-ca
  Once the cause is gone, delete the failed request and that node's IPsec pod, which then asks again.
signature:
  pattern: 'Unable to sign certificate for '
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/signer/signer-controller.go, text: 'Unable to sign certificate for %v and signer %v: %v'}
cases:
  - name: the CA does not sign
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Unable to sign certificate for ipsec-csr-worker-0 and signer network.openshift.io/signer: x509: provided PrivateKey doesn't match parent's PublicKey"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Unable to sign certificate for ipsec-csr-worker-0 and signer network.openshift.io/signer: x509: provided PrivateKey doesn't match parent's PublicKey"}]}
    expect: clear
