id: oauth-route-serves-other-certificate
title: The OAuth route does not present the certificate that is configured for it
component: authentication
severity: error
role: failure
explanation: >-
  The operator connects to the OAuth route's host and compares the certificates that it is shown
  with the configured ones. They differ, so a load balancer or proxy ends TLS on the way, the name
  leads elsewhere, or the OAuth pods still run with the old certificate.
remediation: |
  Read the configured host and secret, and see whether the pods have rolled out:
  $ oc get ingress.config.openshift.io cluster -o yaml
  $ oc -n openshift-authentication get pods
  Point the name at the routers, and have the load balancer pass port 443 through.
signature:
  pattern: 'expected cert not found'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_conditions.go, text: 'expected cert not found'}
cases:
  - name: a load balancer ends TLS
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomRouteControllerDegraded: expected cert not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'CustomRouteControllerDegraded: expected cert not found'}]}
    expect: clear
