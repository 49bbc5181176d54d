id: token-webhook-not-configured
title: The API server's webhook for OAuth tokens cannot be set up
component: authentication
severity: error
role: symptom
explanation: >-
  The API server checks OAuth tokens by asking the OAuth API server, with a kubeconfig and client
  certificate that this operator provides. The operator cannot provide them, so logins can fail once the
  present ones expire.
remediation: |
  Read the error, and look for a request that waits for approval:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get csr
  Repair what it names. The operator tries again by itself.
signature:
  pattern: 'WebhookAuthenticator(?:Controller|CertApprover_\w+)Degraded: '
  in: [{operator: authentication, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/webhookauthenticator/webhookauthenticator_controller.go, text: '"WebhookAuthenticatorController"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'WebhookAuthenticatorControllerDegraded: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
