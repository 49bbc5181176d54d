id: identity-provider-secret-missing
title: A secret or config map that the OAuth configuration names does not exist
component: authentication
severity: error
explanation: >-
  An identity provider refers by name to its htpasswd file, client secret, bind password or CA,
  which must be in openshift-config. One of them is not found there. The authentication operator
  keeps the OAuth server's previous providers, so no change to any of them takes effect.
remediation: |
  Compare the provider's entry with what exists:
  $ oc get oauth cluster -o yaml
  $ oc -n openshift-config get secrets,configmaps
  Create {{ hit.captures.name }} in openshift-config, correct the name, or remove the provider if it is no longer used.
signature:
  pattern: '(?:error validating (?:secret|configMap) openshift-config/|failed to apply IDP ).*(?:secret|configmap)s? "(?<name>[^"]+)" not found'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/syncdata.go, text: 'error validating secret openshift-config/%s: %w'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: "couldn't get the referenced secret: %v"}
cases:
  - name: the htpasswd secret is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: secret "htpass" not found'}]}
    expect: found
  - name: an OpenID client secret is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: error attempting password grant flow: couldn''t get the referenced secret: secret "sso-client" not found'}]}
    expect: found
  - name: it exists under another key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: missing required key: "htpasswd"'}]}
    expect: clear
