id: oauth-route-not-configured
title: The OAuth server's route cannot be set up
component: authentication
severity: error
role: symptom
explanation: >-
  The operator keeps the route oauth-openshift in line with the cluster's ingress configuration,
  including any custom host name and certificate, and then checks that it answers. One of those steps
  fails.
remediation: |
  Compare the error with the route and its settings:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-authentication describe route oauth-openshift
  $ oc get ingress.config.openshift.io cluster -o jsonpath='{.spec.componentRoutes}'
  Correct the entry for oauth-openshift, or remove it to return to the default host name.
signature:
  pattern:
    - 'CustomRouteControllerDegraded: '
    - 'ingress\.config/cluster does not yet have status for the '
  in: [{operator: authentication, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_controller.go, text: '"CustomRouteController"'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'ingress.config/cluster does not yet have status for the'}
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
              message: 'CustomRouteControllerDegraded: getting route openshift-authentication/oauth-openshift: Internal error occurred: resource quota evaluation failed'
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
  - name: its host name has not been published
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: ingress.config/cluster does not yet have status for the "openshift-authentication/oauth-openshift" route'
    expect: found
