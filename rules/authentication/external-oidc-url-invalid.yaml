id: external-oidc-url-invalid
title: The external OIDC provider's issuer or discovery URL is not allowed
component: authentication
severity: error
explanation: >-
  The issuer URL must differ from the cluster's own service account issuer, and a discovery URL must
  be a plain https URL that differs from the issuer's. One of them breaks these rules. The
  authentication operator does not pass the external OIDC configuration on to the API servers, which
  keep their previous one.
remediation: |
  Read the URLs:
  $ oc get authentication.config.openshift.io cluster -o yaml
  Correct the one that the message names. Leave discoveryURL out unless the document is served elsewhere than under the issuer.
signature:
  pattern:
    - 'issuer url cannot overlap with the ServiceAccount issuer url'
    - 'discovery URL must |invalid discovery URL'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'issuer url cannot overlap with the ServiceAccount issuer url'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'discovery URL must use https, got %q'}
cases:
  - name: it is the cluster's own issuer
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: generating issuer for provider "sso": issuer url cannot overlap with the ServiceAccount issuer url'}]}
    expect: found
  - name: the discovery URL is plain HTTP
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: generating issuer for provider "sso": discovery URL must use https, got "http"'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: generating issuer for provider "sso": issuer url cannot overlap with the ServiceAccount issuer url'}]}
    expect: clear
