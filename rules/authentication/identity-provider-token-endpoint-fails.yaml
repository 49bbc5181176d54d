id: identity-provider-token-endpoint-fails
title: An OpenID provider's token endpoint does not answer properly
component: authentication
severity: error
role: class
explanation: >-
  The operator sends a trial request to the provider's token endpoint, to learn whether it supports
  the password grant for logins from the command line. It got a server error, or an answer that is
  not JSON. The authentication operator keeps the OAuth server's previous providers, so no change to
  any of them takes effect.
remediation: |
  Read the provider's entry:
  $ oc get oauth cluster -o yaml
  Check the provider's health, and any proxy or gateway in front of its token endpoint. The operator tries again by itself.
signature:
  pattern:
    - 'OIDC token endpoint returned server error'
    - "failed to JSON-decode the response from the OIDC server's token endpoint"
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'OIDC token endpoint returned server error %d (%s)'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: "failed to JSON-decode the response from the OIDC server's token endpoint (%s): %v"}
cases:
  - name: the provider is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error attempting password grant flow: OIDC token endpoint returned server error 503 (Service Unavailable)'}]}
    expect: found
  - name: a gateway answers with a page
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error attempting password grant flow: failed to JSON-decode the response from the OIDC server's token endpoint"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error attempting password grant flow: OIDC token endpoint returned server error 503 (Service Unavailable)'}]}
    expect: clear
