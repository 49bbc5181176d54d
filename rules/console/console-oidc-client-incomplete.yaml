id: console-oidc-client-incomplete
title: The console's external OIDC client is not fully configured
component: console
severity: error
explanation: >-
  With an external OIDC provider, the console needs an entry in oidcClients with a client id, and a
  secret in openshift-config that has the key clientSecret. One of these is missing, so nobody can
  log in to the console.
remediation: |
  Read the clients and their status:
  $ oc get authentication.config.openshift.io cluster -o yaml
  Complete the entry for the component that the message names, and create its secret.
signature:
  pattern:
    - "no ID set on console's OIDC client"
    - 'missing client secret name reference in config'
    - "missing the 'clientSecret' key in the client secret"
  in: [{operator: console}]
sources:
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/oidcsetup/oidcsetup.go, text: "no ID set on console's OIDC client"}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/oauthclientsecret/oauthclientsecret.go, text: 'missing client secret name reference in config'}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/oauthclientsecret/oauthclientsecret.go, text: "missing the 'clientSecret' key in the client secret secret %q"}
cases:
  - name: it has no id
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OIDCClientConfigDegraded: no ID set on console's OIDC client"}]}
    expect: found
  - name: it names no secret
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthClientSecretSyncDegraded: missing client secret name reference in config'}]}
    expect: found
  - name: the secret has another key
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthClientSecretSyncDegraded: missing the ''clientSecret'' key in the client secret secret "console-client"'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OIDCClientConfigDegraded: no ID set on console's OIDC client"}]}
    expect: clear
