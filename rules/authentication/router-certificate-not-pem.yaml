id: router-certificate-not-pem
title: The ingress certificate cannot be parsed
component: authentication
severity: error
explanation: >-
  tls.crt in the secret with the routers' default certificate is empty, malformed or not PEM, so the
  authentication operator can read no certificate from it. The OAuth route is served with that
  certificate.
remediation: |
  Find the secret:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  Replace it, in openshift-ingress, with one whose tls.crt is PEM: the wildcard certificate followed by its intermediates.
signature:
  pattern: 'secret/\S+ -n \S+ certificates could not be parsed'
  in: [{operator: authentication}]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: certificates could not be parsed'}
cases:
  - name: it holds no PEM
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificates could not be parsed: data does not contain any valid RSA or ECDSA certificates'
    expect: found
  - name: it parses, and holds only CAs
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: no server certificates found'
    expect: clear
