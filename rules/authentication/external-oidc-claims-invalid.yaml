id: external-oidc-claims-invalid
title: A claim mapping or validation rule of the external OIDC provider is invalid
component: authentication
severity: error
explanation: >-
  The provider's claim mappings and validation rules say how a token becomes a user name and groups.
  One is incomplete, sets fields that exclude each other, or has a CEL expression that does not
  compile. The authentication operator does not pass the external OIDC configuration on to the API
  servers, which keep their previous one.
remediation: |
  Read the mappings and rules:
  $ oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.oidcProviders}'
  Correct the one that the message names with `oc edit authentication.config.openshift.io cluster`.
signature:
  pattern:
    - 'generating (?:claimMappings|claimValidationRules|userValidationRules) for provider'
    - 'and requiredClaim is not set'
    - 'claims\.email_verified must be used in'
    - 'nil username prefix while policy expects one'
    - 'invalid username prefix policy'
    - '(?:username|groups) claim (?:mappings? (?:is required|must not set|cannot have)|is required but)'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'generating claimMappings for provider %q: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'claimValidationRule.type is %s and requiredClaim is not set'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'claims.email_verified must be used in'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'nil username prefix while policy expects one'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'invalid username prefix policy: %s'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'groups claim mapping must not set both claim and expression'}
cases:
  - name: a mapping has two sources
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: generating claimMappings for provider "sso": generating uid claim mapping: uid mapping must set either claim or expression, not both'}]}
    expect: found
  - name: a rule lacks its claim
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: claimValidationRule.type is RequiredClaim and requiredClaim is not set'}]}
    expect: found
  - name: an unverified address is the name
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: claims.email_verified must be used in claimMappings.username.expression'}]}
    expect: found
  - name: the prefix is left out
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: nil username prefix while policy expects one'}]}
    expect: found
  - name: the prefix policy is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: invalid username prefix policy: Always'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: generating claimMappings for provider "sso": generating uid claim mapping: uid mapping must set either claim or expression, not both'}]}
    expect: clear
  - name: a mapping has a claim and an expression
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ExternalOIDCControllerDegraded: groups claim mapping must not set both claim and expression'
    expect: found
