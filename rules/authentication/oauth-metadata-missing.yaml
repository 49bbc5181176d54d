id: oauth-metadata-missing
title: The OAuth metadata has not been published
component: authentication
severity: error
role: symptom
explanation: >-
  The authentication operator writes the OAuth server's addresses into the config map
  openshift-config-managed/oauth-openshift, for kube-apiserver to serve. It is missing or empty, as
  it is until the OAuth route has been admitted, so clients cannot find where to log in.
remediation: |
  Check the config map and the route:
  $ oc -n openshift-config-managed get configmap oauth-openshift -o yaml
  $ oc -n openshift-authentication get route oauth-openshift -o yaml
  If the route has no admitted host, repair ingress first.
signature:
  pattern:
    - 'failed to get oauth metadata from openshift-config-managed/oauth-openshift ConfigMap'
    - 'oauth-openshift configMap is missing data in the ''oauthMetadata'' key'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
explains: [secret-or-configmap-missing]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'failed to get oauth metadata from openshift-config-managed/oauth-openshift ConfigMap'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'configMap is missing data in the ''oauthMetadata'' key'}
cases:
  - name: the config map is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: failed to get oauth metadata from openshift-config-managed/oauth-openshift ConfigMap: configmap "oauth-openshift" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: failed to get oauth metadata from openshift-config-managed/oauth-openshift ConfigMap: configmap "oauth-openshift" not found'}]}
    expect: clear
  - name: the config map is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'WellKnownReadyControllerDegraded: the openshift-config-managed/oauth-openshift configMap is missing data in the ''oauthMetadata'' key'
    expect: found
