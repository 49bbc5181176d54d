id: oauth-overrides-invalid
title: The authentication operator's unsupportedConfigOverrides cannot be merged
component: authentication
severity: error
explanation: >-
  The operator merges spec.unsupportedConfigOverrides into the OAuth server's configuration. They do
  not fit it, so the configuration is not written and no change to it takes effect.
remediation: |
  Read the overrides:
  $ oc get authentication.operator.openshift.io cluster -o jsonpath='{.spec.unsupportedConfigOverrides}'
  Remove them with `oc edit authentication.operator.openshift.io cluster`.
signature:
  pattern: 'Failed to merge config with unsupportedConfigOverrides'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/payload/payload_config_controller.go, text: 'Failed to merge config with unsupportedConfigOverrides: %v'}
cases:
  - name: a list is given for a map
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthConfigDegraded: Failed to merge config with unsupportedConfigOverrides: json: cannot unmarshal array'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthConfigDegraded: Failed to merge config with unsupportedConfigOverrides: json: cannot unmarshal array'}]}
    expect: clear
