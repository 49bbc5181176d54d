id: oauth-route-answers-with-error
title: The OAuth route answers with an HTTP error
component: authentication
severity: error
role: symptom
explanation: >-
  The request for the OAuth server's health page gets through to a server, which answers with an error
  status. A 503 means that the routers have no ready OAuth pod behind the route. Any other status
  usually comes from a proxy or load balancer that answers in their place. Nobody can log in.
remediation: |
  See whether the route has endpoints, and who answers:
  $ oc -n openshift-authentication get pods,endpoints,routes -o wide
  $ curl -kv {{ hit.captures.url }}
  If the pods are ready, make the load balancer pass TLS through to the routers, and add the apps domain to the proxy's noProxy.
signature:
  pattern: 'RouteEndpointAccessibleController\w+: "(?<url>https://[^"]+)" returned "[45]\d\d'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
explains: [oauth-route-unreachable]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/libs/endpointaccessible/endpoint_accessible_controller.go, text: '%q returned %q'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'EndpointAccessibleController'}
cases:
  - name: the routers have no backend
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: "https://oauth-openshift.apps.example.com/healthz" returned "503 Service Unavailable"'
    expect: found
  - name: nothing answers
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": context deadline exceeded'
    expect: clear
