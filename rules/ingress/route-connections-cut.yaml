id: route-connections-cut
title: Connections to routes are closed before any answer
component: ingress
severity: error
role: symptom
explanation: >-
  Requests for the platform's own routes end in EOF or a reset, or meet something that does not
  speak TLS. The load balancer in front of *.apps accepts the connection and has no working router
  behind port 443: its backends are the wrong nodes, the routers are down, or it does not pass TLS
  through.
remediation: |
  See where the routers run, and whether they and the OAuth server are ready:
  $ oc -n openshift-ingress get pods -o wide
  $ oc -n openshift-authentication get pods
  The load balancer must send ports 80 and 443 to those nodes in TCP mode, and use the PROXY protocol only if the ingress controller does.
signature:
  pattern:
    - 'https://(?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.\S+ (?:EOF|read tcp \S+ read: connection reset by peer|http: server gave HTTP response|tls: first record does not look like)'
    - 'failed to GET route: EOF'
  in: [{operator: authentication}, {operator: console}, {operator: ingress}, {logs: openshift-console}]
only_if_failing: true
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/healthcheck/controller.go, text: 'failed to GET route'}
cases:
  - name: the balancer points at other nodes
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    expect: found
  - name: the router answers
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'RouteHealthDegraded: route not yet available, https://console-openshift-console.apps.example.com/health returns 503'
    expect: clear
