id: oauth-service-missing
title: The OAuth server's service does not exist
component: authentication
severity: error
role: failure
explanation: >-
  The OAuth route leads to the service oauth-openshift, which the authentication operator creates.
  It is not there, so the OAuth server gets no serving certificate and nobody can log in.
remediation: |
  Read why it is not created:
  $ oc -n openshift-authentication get services
  $ oc -n openshift-authentication-operator logs deployment/authentication-operator --tail=100
  Remove the quota or policy that refuses it. The operator then creates it.
signature:
  pattern: 'Unable to get oauth server service: .* not found'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/common/service.go, text: 'Unable to get oauth server service: %v'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServiceDegraded: Unable to get oauth server service: service "oauth-openshift" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServiceDegraded: Unable to get oauth server service: service "oauth-openshift" not found'}]}
    expect: clear
