id: oauth-server-not-applied
title: The OAuth server's configuration or deployment cannot be applied
component: authentication
severity: error
role: failure
explanation: >-
  The authentication operator cannot write the OAuth server's session secret, configuration or
  deployment, for the reason quoted below. A running server keeps its old settings, and a new
  cluster gets none.
remediation: |
  Read the whole error, which names what refused the write:
  $ oc describe clusteroperator authentication
  Remove that obstacle. The operator tries again by itself.
signature:
  pattern:
    - 'Failed to apply session secret'
    - 'Failed to apply CLI configuration'
    - 'applying deployment of the integrated OAuth server failed'
    - 'Failed to encode CLI config'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/payload/payload_config_controller.go, text: 'Failed to apply session secret %q: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/payload/payload_config_controller.go, text: 'Failed to apply CLI configuration %q: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/deployment/deployment_controller.go, text: 'applying deployment of the integrated OAuth server failed: %w'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/payload/payload_config_controller.go, text: 'Failed to encode CLI config: %v'}
cases:
  - name: the session secret is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthSessionSecretDegraded: Failed to apply session secret "v4-0-config-system-session": the server rejected our request'}]}
    expect: found
  - name: the configuration is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthConfigDegraded: Failed to apply CLI configuration "v4-0-config-system-cliconfig": the server rejected our request'}]}
    expect: found
  - name: the deployment is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerWorkloadDegraded: applying deployment of the integrated OAuth server failed: the server rejected our request'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthSessionSecretDegraded: Failed to apply session secret "v4-0-config-system-session": the server rejected our request'}]}
    expect: clear
  - name: its configuration cannot be encoded
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthConfigDegraded: Failed to encode CLI config: unsupported value'
    expect: found
