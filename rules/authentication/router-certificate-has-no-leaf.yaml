id: router-certificate-has-no-leaf
title: The ingress certificate secret holds no server certificate
component: authentication
severity: error
explanation: >-
  Every certificate in the routers' default certificate secret is a CA. The leaf certificate for the
  *.apps names is missing from tls.crt, or was issued with CA:TRUE in its basic constraints.
remediation: |
  Find the secret:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  Replace it, in openshift-ingress, with one whose tls.crt starts with a certificate for the wildcard name that is not a CA.
signature:
  pattern: 'secret/\S+ -n \S+ no server certificates found'
  in: [{operator: authentication}]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: no server certificates found'}
cases:
  - name: only the chain was stored
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: no server certificates found'
    expect: found
  - name: the certificate is for another name
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate is valid for a.example.com'
    expect: clear
