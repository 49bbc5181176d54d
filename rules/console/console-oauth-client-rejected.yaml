id: console-oauth-client-rejected
title: The OAuth server rejects the console's client secret
component: console
severity: warning
role: failure
explanation: >-
  After a login, the console exchanges a code for a token as the OAuthClient named console. The
  OAuth server does not accept its client secret, so users are sent back to the login page or get an
  authentication error.
remediation: |
  See whether the operator keeps the client and its secret in step, and who else writes to it:
  $ oc describe clusteroperator console
  $ oc get oauthclient console -o jsonpath='{.metadata.managedFields[*].manager}'
  Stop any tool that overwrites the OAuthClient, and delete the console's pods so that they read the current secret.
signature:
  pattern:
    - '"error":"unauthorized_client"'
    - 'oauth2: "unauthorized_client"'
  in: [{logs: openshift-console}]
when: hit.trouble() != "none" || hit.count >= 3
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/oauth2/token.go, text: 'oauth2: %q'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/github.com/openshift/osin/error.go, text: '"unauthorized_client"'}
cases:
  - name: the secrets differ
    logs:
      openshift-console/console-1/console: |
        2024-03-05T11:59:00.000000000Z Response: {"error":"unauthorized_client"}
        2024-03-05T11:59:10.000000000Z Response: {"error":"unauthorized_client"}
        2024-03-05T11:59:20.000000000Z Response: {"error":"unauthorized_client"}
    expect: found
  - name: a stale login page
    logs:
      openshift-console/console-1/console: |
        2024-03-05T11:59:00.000000000Z failed to parse state cookie: http: named cookie not present
        2024-03-05T11:59:10.000000000Z failed to parse state cookie: http: named cookie not present
        2024-03-05T11:59:20.000000000Z failed to parse state cookie: http: named cookie not present
    expect: clear
  - name: one login failed, and the console is ready
    objects:
      - {kind: Pod, metadata: {name: console-1, namespace: openshift-console}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs: {openshift-console/console-1/console: "2024-03-05T11:40:00.000000000Z login succeeded\n2024-03-05T11:41:00.000000000Z login succeeded\n2024-03-05T11:42:00.000000000Z login succeeded\n2024-03-05T11:43:00.000000000Z login succeeded\n2024-03-05T11:44:00.000000000Z login succeeded\n2024-03-05T11:45:00.000000000Z login succeeded\n2024-03-05T11:59:00.000000000Z oauth2: \"unauthorized_client\""}
    expect: clear
