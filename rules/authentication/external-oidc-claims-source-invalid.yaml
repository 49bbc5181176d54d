id: external-oidc-claims-source-invalid
title: An external claims source of the OIDC provider is not configured correctly
component: authentication
severity: error
explanation: >-
  The provider takes further claims from an external source, whose host name, mappings, CA or client
  credentials do not pass validation. If the client secret is missing or empty, the message says so.
  No authentication configuration is generated.
remediation: |
  Read externalClaimsSources of the provider:
  $ oc get authentication.config.openshift.io cluster -o yaml
  Correct the field that the message names. The client's secret belongs in openshift-config, under the key client-secret.
signature:
  pattern: 'generating externalClaimsSources for provider'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-5.0, file: pkg/controllers/externaloidc/generation/oauthapiserver/generate.go, text: 'generating externalClaimsSources for provider'}
cases:
  - name: the client secret is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ExternalOIDCControllerDegraded: generating externalClaimsSources for provider "sso": getting client secret: secret openshift-config/graph key "client-secret" missing or empty'
    expect: found
  - name: a claim mapping is wrong
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ExternalOIDCControllerDegraded: generating claimMappings for provider "sso": invalid CEL expression'
    expect: clear
