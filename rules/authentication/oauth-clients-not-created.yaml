id: oauth-clients-not-created
title: The built-in OAuth clients cannot be created or updated
component: authentication
severity: error
role: symptom
explanation: >-
  The operator maintains the OAuth clients that the browser and oc log in with. It cannot write one
  of them, for the reason quoted below. They are stored by the OAuth API server, which must work
  first.
remediation: |
  See whether that API answers:
  $ oc get oauthclients -o name
  $ oc get apiservice v1.oauth.openshift.io
  $ oc -n openshift-oauth-apiserver get pods -o wide
signature:
  pattern: 'unable to ensure existence of a bootstrapped OAuth client'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthclientscontroller/oauthclientscontroller.go, text: 'unable to ensure existence of a bootstrapped OAuth client %q: %w'}
cases:
  - name: the API is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthClientsControllerDegraded: unable to ensure existence of a bootstrapped OAuth client "openshift-browser-client": the server is currently unable to handle the request'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthClientsControllerDegraded: unable to ensure existence of a bootstrapped OAuth client "openshift-browser-client": the server is currently unable to handle the request'}]}
    expect: clear
