id: identity-provider-discovery-fails
title: An OpenID provider's issuer does not serve a valid discovery document
component: authentication
severity: error
role: class
explanation: >-
  The operator fetches /.well-known/openid-configuration from the provider's issuer URL to find its
  endpoints. The server answers with an error, or with something that is not usable metadata, so the
  issuer URL is likely wrong. The authentication operator keeps the OAuth server's previous
  providers, so no change to any of them takes effect.
remediation: |
  Read the issuer:
  $ oc get oauth cluster -o jsonpath='{.spec.identityProviders[*].openID.issuer}'
  Fetch that document yourself, and use the exact value of its issuer field. The endpoints in it must be https URLs.
signature:
  pattern:
    - 'openid-configuration: unexpected response status'
    - 'failed to decode metadata'
    - 'invalid metadata from '
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
explains: [html-instead-of-json]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: "couldn't get %v: unexpected response status %v"}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'failed to decode metadata: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'invalid metadata from %s: url=%s optional=%v'}
cases:
  - name: the realm's path is wrong
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: couldn't get https://sso.example.com/auth/.well-known/openid-configuration: unexpected response status 404"}]}
    expect: found
  - name: a web page comes back
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: failed to decode metadata: invalid character '<' looking for beginning of value"}]}
    expect: found
  - name: an endpoint is not https
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: invalid metadata from https://sso.example.com/.well-known/openid-configuration: url=http://sso.example.com/token optional=false'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: couldn't get https://sso.example.com/auth/.well-known/openid-configuration: unexpected response status 404"}]}
    expect: clear
