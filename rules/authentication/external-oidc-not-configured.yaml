id: external-oidc-not-configured
title: The configuration for external OIDC cannot be generated
component: authentication
severity: error
role: symptom
explanation: >-
  With an external OIDC provider, the operator turns the Authentication named cluster into the API
  server's authentication configuration. That fails, so the provider's tokens are not accepted, or its
  previous settings stay in force.
remediation: |
  Compare the error with the provider's settings:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.oidcProviders}'
  Correct them. Keep a kubeconfig with a client certificate at hand, which works without the provider.
signature:
  pattern: 'ExternalOIDCController\w*Degraded: '
  in: [{operator: authentication, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: '"ExternalOIDCController"'}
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
              message: 'ExternalOIDCControllerDegraded: could not get authentication/cluster: Internal error occurred: resource quota evaluation failed'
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
