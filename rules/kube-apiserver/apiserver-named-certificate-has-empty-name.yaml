id: apiserver-named-certificate-has-empty-name
title: A named certificate of the API server has an empty host name
component: kube-apiserver
severity: error
explanation: >-
  Each entry of the APIServer's namedCertificates becomes an SNI flag of kube-apiserver. This one's
  list of names holds only an empty string, so the new revision rejects its own flag and exits. The
  rollout stops at the first node.
remediation: |
  Find the entry:
  $ oc get apiserver cluster -o jsonpath='{.spec.servingCerts.namedCertificates}'
  Give it the API's external host name, or remove its names so that the certificate's own are used. Restart no other API server meanwhile.
signature:
  pattern: 'for "--tls-sni-cert-key" flag: empty names list is not allowed'
  in: [{logs: openshift-kube-apiserver}, {operator: kube-apiserver}]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/cli/flag/namedcertkey_flag.go, text: 'empty names list is not allowed'}
cases:
  - name: an empty string
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z "command failed" err="invalid argument "tls.crt,tls.key:" for "--tls-sni-cert-key" flag: empty names list is not allowed"
    expect: found
  - name: the certificate is loaded
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z "Loaded SNI cert" index=0 certName="sni-serving-cert::tls.crt::tls.key"
    expect: clear
  - name: kube-apiserver 1.34
    origin: quoted
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z Error: invalid argument "a.crt,a.key:" for "--tls-sni-cert-key" flag: empty names list is not allowed
    expect: found
  - name: kube-apiserver 1.34.3 with no name after the colon
    origin: quoted
    at: 2026-12-31T07:40:00Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:40:00.000000000Z Error: invalid argument "k.crt,k.key:" for "--tls-sni-cert-key" flag: empty names list is not allowed
    expect: found
