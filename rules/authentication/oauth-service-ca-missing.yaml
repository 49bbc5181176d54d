id: oauth-service-ca-missing
title: The OAuth server lacks its serving certificate or the service CA
component: authentication
severity: error
role: failure
explanation: >-
  The service CA operator issues the OAuth server's certificate for use inside the cluster, and
  injects its CA bundle into a config map. One of the two has not arrived, so the OAuth server
  cannot be deployed or checked.
remediation: |
  Check both, and the operator that provides them:
  $ oc -n openshift-authentication get secret/v4-0-config-system-serving-cert configmap/v4-0-config-system-service-ca
  $ oc get clusteroperator service-ca
  $ oc -n openshift-service-ca get pods
signature:
  pattern:
    - 'has no service CA data'
    - 'Failed to get system serving cert secret'
    - 'v4-0-config-system-service-ca" CM is empty'
    - 'no certificates could be parsed from the service-ca CA bundle'
    - 'Unable to get or create system service CA config'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
explains: [secret-or-configmap-missing]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/serviceca/service_ca_controller.go, text: 'Config %q has no service CA data'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/serviceca/service_ca_controller.go, text: 'Failed to get system serving cert secret %q: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: '\"service-ca.crt\" key of the \"openshift-authentication/v4-0-config-system-service-ca\" CM is empty'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'no certificates could be parsed from the service-ca CA bundle'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/serviceca/service_ca_controller.go, text: 'Unable to get or create system service CA config %q: %v'}
cases:
  - name: the bundle is not injected
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'SystemServiceCAConfigDegraded: Config "v4-0-config-system-service-ca" has no service CA data'}]}
    expect: found
  - name: the certificate is not issued
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'SystemServiceCAConfigDegraded: Failed to get system serving cert secret "v4-0-config-system-serving-cert": secret "v4-0-config-system-serving-cert" not found'}]}
    expect: found
  - name: the health check finds it empty
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: "service-ca.crt" key of the "openshift-authentication/v4-0-config-system-service-ca" CM is empty'}]}
    expect: found
  - name: it does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: no certificates could be parsed from the service-ca CA bundle'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'SystemServiceCAConfigDegraded: Config "v4-0-config-system-service-ca" has no service CA data'}]}
    expect: clear
  - name: the config map cannot be made
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'SystemServiceCAConfigDegraded: Unable to get or create system service CA config "v4-0-config-system-service-ca": Internal error occurred: resource quota evaluation failed'
    expect: found
