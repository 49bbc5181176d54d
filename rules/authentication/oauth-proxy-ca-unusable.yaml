id: oauth-proxy-ca-unusable
title: The authentication operator cannot load the proxy's trusted CA bundle
component: authentication
severity: error
explanation: >-
  The config map that is named as the proxy's trustedCA is missing, or does not hold valid PEM
  certificates under ca-bundle.crt. The operator needs it to reach identity providers and its own
  route through the proxy.
remediation: |
  See which config map is named:
  $ oc get proxy/cluster authentication.operator.openshift.io/cluster -o yaml
  Create it in openshift-config with the proxy's CA as PEM under the key ca-bundle.crt, or correct the name.
signature:
  pattern:
    - 'failed to (?:load|get) proxy trustedCA '
    - 'failed to append CA certificates to cert pool for proxy trustedCA'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-5.0, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'failed to load proxy trustedCA from'}
  - {repo: openshift/cluster-authentication-operator, release: release-5.0, file: pkg/controllers/common/proxy_resolver.go, text: 'failed to append CA certificates to cert pool for proxy trustedCA'}
cases:
  - name: it does not exist
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: failed to load proxy trustedCA from "openshift-config/proxy-ca": configmap "proxy-ca" not found'
    expect: found
  - name: it is damaged
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerConfigObservationDegraded: failed to append CA certificates to cert pool for proxy trustedCA "proxy-ca": failed to parse certificate at index 1'
    expect: found
  - name: an identity provider's bundle
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerConfigObservationDegraded: failed to append CA certificates to cert pool for configmap "sso-ca": failed to parse certificate at index 1'
    expect: clear
