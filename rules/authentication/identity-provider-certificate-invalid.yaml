id: identity-provider-certificate-invalid
title: An identity provider's CA or client certificate is not usable
component: authentication
severity: error
explanation: >-
  The CA bundle, client certificate or key that is configured for an identity provider is empty, is
  not valid PEM, or is not of the kind that is needed, such as one certificate for client
  authentication. The authentication operator keeps the OAuth server's previous providers, so no
  change to any of them takes effect.
remediation: |
  Find the secret or config map that the message names:
  $ oc get oauth cluster -o yaml
  Replace its content in openshift-config with valid PEM data.
signature:
  pattern:
    - 'error validating (?:secret|configMap) openshift-config/\S+ \[?(?:no certificates found|required (?:certificate|private key) is empty|failed to parse|expected )'
    - 'error loading cert pool from (?:ca|CA) data'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged|custom route configuration'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'no certificates found'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/transport/transport.go, text: 'error loading cert pool from ca data'}
cases:
  - name: expiry has a rule of its own
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: certificate expired:\nsub=CN=Old CA"}]}
    expect: clear
  - name: the bundle is not PEM
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: no certificates found'}]}
    expect: found
  - name: an OpenID provider's CA does not load
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error loading cert pool from ca data'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: no certificates found"}]}
    expect: clear
  - name: the certificate is the route's own
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [error validating secret openshift-config/login: [failed to parse the private key]]'
    expect: clear
