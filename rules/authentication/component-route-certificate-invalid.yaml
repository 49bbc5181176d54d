id: component-route-certificate-invalid
title: The custom certificate or host name of the OAuth or console route is not usable
component: authentication
severity: error
explanation: >-
  The cluster's ingress configuration gives this route a host name and certificate of its own, under
  componentRoutes. The operator cannot use that entry for the reason quoted below, and does not
  update the route.
remediation: |
  Read the entry and its status:
  $ oc get ingress.config.openshift.io cluster -o yaml
  Its secret must be in openshift-config, with a current certificate for that host in tls.crt and the matching key in tls.key. Replace the secret, or remove the entry to return to the default route.
signature:
  pattern:
    - 'RouteSyncDegraded: .*(custom (route )?TLS|custom certificate|custom route with the same|secret reference for custom route)'
    - 'CustomRouteControllerDegraded: .*(certificate|private key|tls\.(crt|key))'
    - 'custom route configuration failed verification'
  in: [{operator: console}, {operator: authentication}]
key: "{{ hit.operator }}"
sources:
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/route/controller.go, text: 'custom route TLS'}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/subresource/route/route.go, text: 'custom certificate'}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/route/controller.go, text: 'secret reference for custom route'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_controller.go, text: 'custom route configuration failed verification'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_conditions.go, text: 'Error Configuring custom route'}
cases:
  - name: the console's certificate has expired
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", message: "CustomRouteSyncDegraded: failed to verify custom certificate PEM: custom TLS certificate is expired"}]}}
    expect: found
  - name: the route API is away
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", message: "CustomRouteSyncDegraded: the server is currently unable to handle the request (delete routes.route.openshift.io console-custom)"}]}}
    expect: clear
