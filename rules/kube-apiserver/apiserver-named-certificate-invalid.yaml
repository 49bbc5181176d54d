id: apiserver-named-certificate-invalid
title: The API server cannot load a custom certificate and its key
component: kube-apiserver
severity: error
explanation: >-
  A Secret that the APIServer's namedCertificates lists holds a certificate and private key that do
  not match, or are not valid PEM. The kube-apiserver of the new revision exits as it loads them,
  and the rollout stops at the first node.
remediation: |
  For each Secret in the list, check that its certificate parses and the server's own comes first:
  $ oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
  $ oc -n openshift-config extract secret/{{ secret }} --keys=tls.crt --to=- | openssl x509 -noout -subject -pubkey
  Put a matching, unencrypted pair into the Secret, or remove the entry. Restart no other API server meanwhile.
signature:
  pattern: 'failed to load SNI cert and key: '
  in: [{logs: openshift-kube-apiserver}, {operator: kube-apiserver}]
inputs:
  apiservers: {objects: APIServer.config.openshift.io}
let:
  secret: apiservers.seen().first().spec.servingCerts.namedCertificates.first().servingCertificate.name
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/serving.go, text: 'failed to load SNI cert and key:'}
cases:
  - name: the key is another certificate's
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z Error: failed to load SNI cert and key: tls: private key does not match public key
    objects:
      - {apiVersion: config.openshift.io/v1, kind: APIServer, metadata: {name: cluster}, spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-cert}}]}}}
    expect: found
    says: secret/api-cert
  - name: the pair loads
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 named_certificates.go:53] "Loaded SNI cert" index=0
    expect: clear
  - name: kube-apiserver 1.34 with the wrong key
    origin: quoted
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.515267   10859 run.go:72] "command failed" err="failed to load SNI cert and key: tls: private key does not match public key"
    expect: found
  - name: kube-apiserver 1.34.3 with another certificate's key
    origin: quoted
    at: 2026-12-31T07:39:39Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:39:39.000000000Z E1231 07:39:39.463281    7372 run.go:72] "command failed" err="failed to load SNI cert and key: tls: private key does not match public key"
    expect: found
