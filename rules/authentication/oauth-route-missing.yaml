id: oauth-route-missing
title: The OAuth server's route does not exist
component: authentication
severity: error
role: failure
explanation: >-
  Logins go through the route oauth-openshift, which the authentication operator creates. It is not
  there, so the operator cannot configure the OAuth server. Routes are served by the OpenShift API
  server, which must work first.
remediation: |
  See whether routes can be read at all, and why this one is not created:
  $ oc -n openshift-authentication get routes
  $ oc get clusteroperator openshift-apiserver
  $ oc -n openshift-authentication-operator logs deployment/authentication-operator --tail=100
signature:
  pattern:
    - "The OAuth server route 'openshift-authentication/oauth-openshift' was not found"
    - 'waiting for the oauth-openshift route to appear'
    - 'failed to retrieve route from cache'
    - 'Unable to get required route .* not found'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/common/route.go, text: "The OAuth server route 'openshift-authentication/oauth-openshift' was not found"}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/deployment/deployment_controller.go, text: 'waiting for the oauth-openshift route to appear: %w'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'failed to retrieve route from cache: %w'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/metadata/metadata_controller.go, text: 'Unable to get required route %s/%s: %v'}
cases:
  - name: the configuration waits for it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthConfigRouteDegraded: The OAuth server route 'openshift-authentication/oauth-openshift' was not found"}]}
    expect: found
  - name: the deployment waits for it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentDegraded: waiting for the oauth-openshift route to appear: route.route.openshift.io "oauth-openshift" not found'}]}
    expect: found
  - name: the health check does not find it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: failed to retrieve route from cache: route.route.openshift.io "oauth-openshift" not found'}]}
    expect: found
  - name: the metadata waits for it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouteDegraded: Unable to get required route openshift-authentication/oauth-openshift: routes.route.openshift.io "oauth-openshift" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthConfigRouteDegraded: The OAuth server route 'openshift-authentication/oauth-openshift' was not found"}]}
    expect: clear
