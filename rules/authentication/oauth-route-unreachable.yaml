id: oauth-route-unreachable
title: The OAuth server cannot be reached through its route
component: authentication
severity: error
role: symptom
explanation: >-
  The authentication operator requests the OAuth server's health page by its public route, as a login
  would, and gets no good answer. Nobody can log in or open the console; kubeconfigs with a client
  certificate still work.
remediation: |
  See whether the server's pods and the routers are ready:
  $ oc -n openshift-authentication get pods,routes -o wide
  $ oc -n openshift-ingress get pods -o wide
  If both are, the fault lies between the cluster's pods and the routers. Check that the load balancer passes port 443 through to the routers' nodes without ending TLS, and that any proxy's noProxy has the apps domain.
signature:
  pattern: '(OAuthServerRouteEndpointAccessibleController|OAuthRouteCheckEndpointAccessibleController|RouteHealth)(Available|Degraded): .*https://oauth-openshift'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: '"OAuthServerRoute"'}
cases:
  - name: the connection is cut
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: &text 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": EOF'}]}
    expect: found
  - name: a moment's failure while the routers roll
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:59:30Z", message: *text}]}}
    expect: clear
