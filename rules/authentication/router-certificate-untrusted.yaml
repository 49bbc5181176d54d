id: router-certificate-untrusted
title: The ingress certificate's chain does not lead to a trusted CA
component: authentication
severity: error
explanation: >-
  The authentication operator cannot verify the default ingress certificate: an intermediate is
  missing from its chain, or its root CA is unknown to the cluster. Components that call the OAuth
  route refuse it, so logins to the console fail.
remediation: |
  See which secret holds it, and which CA bundle the cluster trusts:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  $ oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  In tls.crt, follow the certificate with each intermediate. Add a private root CA to that bundle in openshift-config.
signature:
  pattern: 'certificate could not validate route hostname \S+ x509: certificate signed by unknown authority'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: certificate could not validate route hostname %v: %v'}
cases:
  - name: an intermediate is left out
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate signed by unknown authority'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate signed by unknown authority'}]}
    expect: clear
