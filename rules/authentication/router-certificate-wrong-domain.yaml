id: router-certificate-wrong-domain
title: The ingress certificate is not valid for the OAuth route's host name
component: authentication
severity: error
explanation: >-
  The OAuth server serves the default ingress certificate, and that certificate's names do not cover
  the OAuth route under the apps domain. Clients refuse it, so logins and the console fail.
remediation: |
  See which secret holds it, and the domain that it must cover:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name} {.status.domain}'
  Replace that secret in openshift-ingress with a certificate that has the domain's wildcard as a Subject Alternative Name, or remove spec.defaultCertificate.
signature:
  pattern: 'certificate could not validate route hostname \S+ x509: certificate (?:is valid for|is not valid for any names|relies on legacy)'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: certificate could not validate route hostname %v: %v'}
cases:
  - name: it is for another domain
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate is valid for *.example.com, not oauth-openshift.apps.example.com'}]}
    expect: found
  - name: it has expired
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate has expired or is not yet valid'}]}
    expect: clear
