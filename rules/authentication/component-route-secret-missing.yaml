id: component-route-secret-missing
title: The secret with the OAuth route's custom certificate does not exist
component: authentication
severity: error
explanation: >-
  componentRoutes in the cluster's ingress configuration names a serving certificate secret that is
  not found in openshift-config, so the operator does not set up the custom route.
remediation: |
  Compare the entry with the secrets that exist:
  $ oc get ingress.config.openshift.io cluster -o jsonpath='{.spec.componentRoutes}'
  $ oc -n openshift-config get secrets --field-selector type=kubernetes.io/tls
  Create {{ hit.captures.name }} there with `oc create secret tls`, or correct the name.
signature:
  pattern: 'custom route configuration failed verification: \[secrets? "(?<name>[^"]+)" not found'
  in: [{operator: authentication}]
explains: [component-route-certificate-invalid]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_controller.go, text: 'custom route configuration failed verification'}
cases:
  - name: it was never created
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [secret "login" not found]'
    expect: found
    says: Create login
  - name: it exists and lacks a key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [error validating secret openshift-config/login: [custom route secret must include key tls.key]]'
    expect: clear
