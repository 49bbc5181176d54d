id: component-route-certificate-expired
title: The custom certificate of the OAuth route has expired, or is not valid yet
component: authentication
severity: error
explanation: >-
  componentRoutes in the cluster's ingress configuration gives the OAuth route a certificate of its
  own, and that certificate or one in its chain is outside its period of validity. Nothing renews it
  automatically.
remediation: |
  See which secret the route uses:
  $ oc get ingress.config.openshift.io cluster -o jsonpath='{.spec.componentRoutes}'
  Put a current certificate and its key into {{ hit.captures.name }} in openshift-config, or remove the entry to return to the default route.
signature:
  pattern: 'custom route configuration failed verification: .*openshift-config/(?<name>[\w.-]+): .*certificate (?:expired|not yet valid)'
  in: [{operator: authentication}]
explains: [component-route-certificate-invalid]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/customroute/custom_route_controller.go, text: 'custom route configuration failed verification'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'certificate expired:\n\tsub=%s'}
cases:
  - name: it has expired
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [error validating secret openshift-config/login: [certificate expired:'
    expect: found
    says: into login
  - name: its key is missing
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
