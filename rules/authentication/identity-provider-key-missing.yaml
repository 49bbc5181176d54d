id: identity-provider-key-missing
title: An identity provider's secret or config map lacks the required key
component: authentication
severity: error
explanation: >-
  The operator reads each secret and config map of an identity provider under one fixed key:
  htpasswd, clientSecret, bindPassword, ca.crt, tls.crt or tls.key. The object exists, but that key
  is missing. The authentication operator keeps the OAuth server's previous providers, so no change
  to any of them takes effect.
remediation: |
  Find the provider's secret or config map, whose keys `oc describe` lists:
  $ oc get oauth cluster -o yaml
  Store the value under the key that is asked for. `--from-file=users.txt` uses the file's name as the key, and `--from-file=htpasswd=users.txt` sets it.
signature:
  pattern:
    - 'error validating (?:secret|configMap) openshift-config/.*missing required key'
    - "the referenced secret does not contain a value for the 'clientSecret' key"
    - 'has no (?:ca|CA) data at key'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'missing required key: %q'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: "the referenced secret does not contain a value for the 'clientSecret' key"}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/transport/transport.go, text: 'config map %s/%s has no ca data at key %s'}
  - {repo: openshift/cluster-authentication-operator, release: release-5.0, file: pkg/transport/transport.go, text: 'has no CA data at key'}
cases:
  - name: the file's name became the key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: missing required key: "htpasswd"'}]}
    expect: found
  - name: a client secret has another key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error attempting password grant flow: the referenced secret does not contain a value for the 'clientSecret' key"}]}
    expect: found
  - name: a CA has another key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: config map openshift-config/sso-ca has no ca data at key ca.crt'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: missing required key: "htpasswd"'}]}
    expect: clear
