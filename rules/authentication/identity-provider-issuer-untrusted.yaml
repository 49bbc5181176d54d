id: identity-provider-issuer-untrusted
title: An OpenID provider's certificate is not trusted
component: authentication
severity: error
explanation: >-
  The operator contacts the provider's issuer before it configures the OAuth server, and the
  certificate there is signed by an authority that neither the provider's ca nor the cluster's trust
  bundle holds. The authentication operator keeps the OAuth server's previous providers, so no
  change to any of them takes effect.
remediation: |
  See which CA the provider is given:
  $ oc get oauth cluster -o yaml
  Put the issuer's CA chain into a config map in openshift-config, under the key ca.crt, and name it in the provider's openID.ca.
signature:
  pattern: 'failed to apply IDP .* config: .*certificate signed by unknown authority'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'failed to apply IDP %s config: %v'}
cases:
  - name: it has a private CA
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: tls: failed to verify certificate: x509: certificate signed by unknown authority'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: tls: failed to verify certificate: x509: certificate signed by unknown authority'}]}
    expect: clear
