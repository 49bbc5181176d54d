id: ingress-certificate-invalid
title: The custom ingress certificate is not usable
component: ingress
severity: error
role: failure
explanation: >-
  The secret that serves as the default certificate for the *.apps routes does not pass validation:
  the message says what is wrong with its certificate, chain or key. The console and the OAuth server
  use it too, so logins fail.
remediation: |
  Find the secret:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  tls.crt must hold a current certificate for the wildcard name followed by its intermediates, and tls.key its unencrypted key, both as PEM. A private root CA belongs in the proxy's trustedCA. Replace the secret, or remove spec.defaultCertificate to return to the cluster's own certificate.
signature:
  pattern:
    - 'RouterCertsDegraded: .*(certificate could not validate route hostname|certificates could not be parsed|no server certificates|could not be loaded)'
    - 'inconsistencies between private key and certificate loaded .*default'
    - "(unable to load (SSL )?(private key|certificate)|No Private Key found) .*/default[\\w.]*\\.pem"
  in: [{operator: authentication}, {logs: openshift-ingress}]
  cleared_by: 'router reloaded'
explains: [tls-wrong-name, tls-unknown-authority, tls-certificate-expired]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'certificate could not validate route hostname'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'certificates could not be parsed'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'no server certificates'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_ckch.c, text: 'inconsistencies between private key and certificate loaded'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_sock.c, text: 'unable to load SSL private key'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_sock.c, text: 'unable to load SSL certificate'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_ckch.c, text: 'unable to load private key'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_ckch.c, text: 'unable to load certificate'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_ckch.c, text: 'No Private Key found'}
cases:
  - name: the certificate is for another domain
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate is valid for *.example.com, not oauth-openshift.apps.example.com"}]}
    expect: found
    says: valid for *.example.com
  - name: an install has not made the secret yet
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: 'RouterCertsDegraded: secret "v4-0-config-system-router-certs" not found'}]}
    expect: clear
