id: router-certificate-not-published
title: The ingress certificate has not reached the authentication operator
component: authentication
severity: error
role: failure
explanation: >-
  The ingress operator publishes the default router certificate and its CA in
  openshift-config-managed, from where the OAuth server gets them. That secret or config map is
  missing, or has nothing for the apps domain, so the OAuth server cannot serve its route.
remediation: |
  Check the published copies, and the ingress operator:
  $ oc -n openshift-config-managed get secret/router-certs configmap/default-ingress-cert
  $ oc describe clusteroperator ingress
  The default ingress controller must exist with the cluster's apps domain, and the secret in its spec.defaultCertificate must exist in openshift-ingress.
signature:
  pattern:
    - 'neither the custom secret/'
    - 'router-certs\.spec\.data\[\S+ -n \S+ not found'
    - 'failed to get configMap openshift-config-managed/default-ingress-cert'
    - 'configMap/default-ingress-cert\.data\[ca-bundle\.crt\] -n openshift-config-managed: '
    - 'openshift-config-managed/default-ingress-cert CM does not contain'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
explains: [secret-or-configmap-missing]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'neither the custom secret/%v -n %v or default secret/%v -n %v could be retrieved: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'secret/%v.spec.data[%v] -n %v: not found'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'failed to get configMap openshift-config-managed/default-ingress-cert: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'configMap/default-ingress-cert.data[ca-bundle.crt] -n openshift-config-managed: empty'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'the openshift-config-managed/default-ingress-cert CM does not contain the \"ca-bundle.crt\" key'}
cases:
  - name: there is no secret
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: neither the custom secret/v4-0-config-system-custom-router-certs -n openshift-authentication or default secret/v4-0-config-system-router-certs -n openshift-authentication could be retrieved: secret "v4-0-config-system-router-certs" not found'}]}
    expect: found
  - name: it has nothing for the domain
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: not found'}]}
    expect: found
  - name: there is no CA
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: failed to get configMap openshift-config-managed/default-ingress-cert: configmap "default-ingress-cert" not found'}]}
    expect: found
  - name: the CA is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: configMap/default-ingress-cert.data[ca-bundle.crt] -n openshift-config-managed: empty'}]}
    expect: found
  - name: the route's check lacks the CA
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: the openshift-config-managed/default-ingress-cert CM does not contain the "ca-bundle.crt" key'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: neither the custom secret/v4-0-config-system-custom-router-certs -n openshift-authentication or default secret/v4-0-config-system-router-certs -n openshift-authentication could be retrieved: secret "v4-0-config-system-router-certs" not found'}]}
    expect: clear
