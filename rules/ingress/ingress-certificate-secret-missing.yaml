id: ingress-certificate-secret-missing
title: The secret with an ingress controller's default certificate does not exist
component: ingress
severity: error
explanation: >-
  spec.defaultCertificate names a secret that is not in openshift-ingress. New router pods cannot
  start without it, and the certificate is not passed on to the OAuth server and the console.
remediation: |
  Compare the name with the secrets that exist:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.defaultCertificate.name}'
  $ oc -n openshift-ingress get secrets
  Create it there as a TLS secret, or remove spec.defaultCertificate to return to the cluster's own certificate.
signature:
  pattern:
    - 'failed to lookup wildcard cert: secret '
    - 'failed to lookup user specified default certificate'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/certificate-publisher/controller.go, text: 'failed to lookup wildcard cert: secret %s does not exist'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/certificate/default_cert.go, text: 'failed to lookup user specified default certificate: %v'}
cases:
  - name: the publisher finds no secret
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to lookup wildcard cert: secret apps does not exist'}]}
    expect: found
  - name: the certificate controller finds none
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to lookup user specified default certificate: secrets "apps" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to lookup wildcard cert: secret apps does not exist'}]}
    expect: clear
