id: external-oidc-issuer-unreachable
title: The external OIDC issuer cannot be reached or verified
component: authentication
severity: error
role: class
explanation: >-
  Before it configures an external OIDC provider, the operator fetches the issuer's discovery
  document with the configured CA. That request fails, or is answered with an error. The
  authentication operator does not pass the external OIDC configuration on to the API servers, which
  keep their previous one.
remediation: |
  Read the issuer's URL and CA:
  $ oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.oidcProviders}'
  Check that /.well-known/openid-configuration under that URL answers from the control-plane nodes, and that issuerCertificateAuthority holds the CA of its certificate.
signature:
  pattern: 'could not validate IDP URL'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'could not validate IDP URL %s: %v'}
cases:
  - name: the URL has a wrong path
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: auth config validation failed: could not validate IDP URL https://sso.example.com/x using the system CAs: unexpected well-known status code 404 Not Found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: auth config validation failed: could not validate IDP URL https://sso.example.com/x using the system CAs: unexpected well-known status code 404 Not Found'}]}
    expect: clear
