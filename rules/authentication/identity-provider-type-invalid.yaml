id: identity-provider-type-invalid
title: An identity provider's type is unknown, or lacks its settings
component: authentication
severity: error
explanation: >-
  Each entry of identityProviders has a type, and a section of the same name with that type's
  settings. This entry's type is not supported, or its section is missing. The authentication
  operator keeps the OAuth server's previous providers, so no change to any of them takes effect.
remediation: |
  Read the entry:
  $ oc get oauth cluster -o yaml
  Check the spelling of the type and the indentation of its section, such as htpasswd for HTPasswd or openID for OpenID.
signature:
  pattern:
    - 'was specified, but its configuration is missing'
    - "the identity provider type '"
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'type %s was specified, but its configuration is missing'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: "the identity provider type '%s' is not supported"}
cases:
  - name: the section is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP local config: type HTPasswd was specified, but its configuration is missing'}]}
    expect: found
  - name: the type is misspelt
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP local config: the identity provider type 'Htpasswd' is not supported"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP local config: type HTPasswd was specified, but its configuration is missing'}]}
    expect: clear
