id: identity-provider-certificate-invalid
title: An identity provider's CA or client certificate is not usable
component: authentication
severity: error
explanation: >-
  The CA bundle, client certificate or key that is configured for an identity provider is not valid
  PEM, is outside its period of validity, or is not of the kind that is needed. The authentication
  operator keeps the OAuth server's previous providers, so no change to any of them takes effect.
remediation: |
  Find the secret or config map that the message names:
  $ oc get oauth cluster -o yaml
  Replace its content in openshift-config with current PEM data. Take expired certificates out of a CA bundle: one is enough to fail the check.
signature:
  pattern:
    - 'error validating (?:secret|configMap) openshift-config/\S+ \[?(?:certificate (?:expired|not yet valid)|no certificates found|required (?:certificate|private key) is empty|failed to parse|expected )'
    - 'error loading cert pool from ca data'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'certificate expired:\n\tsub=%s;\n\tiss=%s'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'no certificates found'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/transport/transport.go, text: 'error loading cert pool from ca data'}
cases:
  - name: a CA in the bundle has expired
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: certificate expired:\nsub=CN=Old CA"}]}
    expect: found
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
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: certificate expired:\nsub=CN=Old CA"}]}
    expect: clear
