id: router-certificate-expired
title: The ingress certificate has expired, or is not valid yet
component: authentication
severity: error
explanation: >-
  The default ingress certificate, or one in its chain, is outside its period of validity. The OAuth
  server and the console serve it too, so logins fail, as does every route without a certificate of
  its own.
remediation: |
  See whether it is a custom one, using a kubeconfig with a client certificate:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  If a secret is named, put a renewed certificate into it, in openshift-ingress. If none is, delete the secret router-certs-default there and restart the ingress operator, which issues a new one.
  DANGER: If its CA has expired too, first save and delete router-ca in openshift-ingress-operator. Every client that trusts the old CA then refuses the routes, until it is given the new one.
signature:
  pattern: 'certificate could not validate route hostname \S+ x509: certificate has expired'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: certificate could not validate route hostname %v: %v'}
cases:
  - name: it ran out
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate has expired or is not yet valid: current time 2024-03-05T11:00:00Z is after 2024-03-01T00:00:00Z'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate has expired or is not yet valid: current time 2024-03-05T11:00:00Z is after 2024-03-01T00:00:00Z'}]}
    expect: clear
