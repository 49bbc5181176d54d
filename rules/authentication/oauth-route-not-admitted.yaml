id: oauth-route-not-admitted
title: No router has admitted the OAuth server's route
component: authentication
severity: error
role: symptom
explanation: >-
  The route oauth-openshift exists, but no ingress controller has admitted it, so it has no host at
  which to log in. No router is running, or the default controller's selectors leave the route out.
remediation: |
  Read the route's status, and look at the routers and their selectors:
  $ oc -n openshift-authentication get route oauth-openshift -o yaml
  $ oc -n openshift-ingress get pods -o wide
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.routeSelector} {.spec.namespaceSelector}'
signature:
  pattern:
    - 'waiting for the oauth-openshift route to contain an admitted ingress'
    - 'status does not have a valid host address'
    - 'the following hostnames have not yet been admitted'
    - 'is not ready: The ingress host is empty in route status'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/deployment/deployment_controller.go, text: 'waiting for the oauth-openshift route to contain an admitted ingress: %w'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'route \"openshift-authentication/oauth-openshift\": status does not have a valid host address'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'route \"openshift-authentication/oauth-openshift\": the following hostnames have not yet been admitted: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/metadata/metadata_controller.go, text: 'Route %s/%s is not ready: The ingress host is empty in route status'}
cases:
  - name: the deployment waits for it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentDegraded: waiting for the oauth-openshift route to contain an admitted ingress: no admitted ingress for route oauth-openshift in namespace openshift-authentication'}]}
    expect: found
  - name: it has no host
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: route "openshift-authentication/oauth-openshift": status does not have a valid host address'}]}
    expect: found
  - name: a custom host is not admitted
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: route "openshift-authentication/oauth-openshift": the following hostnames have not yet been admitted: [login.example.com]'}]}
    expect: found
  - name: the metadata has no host
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouteDegraded: Route openshift-authentication/oauth-openshift is not ready: The ingress host is empty in route status'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentDegraded: waiting for the oauth-openshift route to contain an admitted ingress: no admitted ingress for route oauth-openshift in namespace openshift-authentication'}]}
    expect: clear
