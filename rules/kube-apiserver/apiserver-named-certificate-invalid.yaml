id: apiserver-named-certificate-invalid
title: The API server cannot load a custom certificate and its key
component: kube-apiserver
severity: error
explanation: >-
  A Secret that the APIServer's namedCertificates lists holds a certificate and private key that do
  not match, or are not valid PEM. The kube-apiserver of the new revision exits as it loads them,
  and the rollout stops at the first node.
remediation: |
  Find the Secret, and check that its certificate parses and the server's own comes first:
  $ oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
  $ oc -n openshift-config extract secret/<name> --keys=tls.crt --to=- | openssl x509 -noout -subject -pubkey
  Put a matching, unencrypted pair into the Secret, or remove the entry. Restart no other API server meanwhile.
signature:
  pattern: 'failed to load SNI cert and key: '
  in: [{logs: openshift-kube-apiserver}, {operator: kube-apiserver}]
cases:
  - name: the key is another certificate's
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z Error: failed to load SNI cert and key: tls: private key does not match public key
    expect: found
  - name: the pair loads
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 named_certificates.go:53] "Loaded SNI cert" index=0
    expect: clear
