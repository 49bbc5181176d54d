id: external-oidc-ca-invalid
title: The CA bundle of the external OIDC issuer is missing or invalid
component: authentication
severity: error
explanation: >-
  issuerCertificateAuthority must name a config map in openshift-config with PEM certificates under
  the key ca-bundle.crt. The config map or that key is missing, or its content does not parse. The
  authentication operator does not pass the external OIDC configuration on to the API servers, which
  keep their previous one.
remediation: |
  Compare the name with what exists:
  $ oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.oidcProviders}'
  $ oc -n openshift-config describe configmaps
  Create or correct the config map, or remove the reference if a public CA signed the issuer's certificate.
signature:
  pattern:
    - 'to check CA bundle'
    - 'key "ca-bundle\.crt" missing or empty'
    - 'issuer CA is invalid'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'could not retrieve auth configmap %s/%s to check CA bundle: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'configmap %s/%s key \"ca-bundle.crt\" missing or empty'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/externaloidc/externaloidc_controller.go, text: 'issuer CA is invalid: %v'}
cases:
  - name: the config map is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: could not retrieve auth configmap openshift-config/sso-ca to check CA bundle: configmap "sso-ca" not found'}]}
    expect: found
  - name: the key has another name
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: configmap openshift-config/sso-ca key "ca-bundle.crt" missing or empty'}]}
    expect: found
  - name: it is not PEM
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: auth config validation failed: issuer CA is invalid: data does not contain any valid RSA or ECDSA certificates'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ExternalOIDCControllerDegraded: could not retrieve auth configmap openshift-config/sso-ca to check CA bundle: configmap "sso-ca" not found'}]}
    expect: clear
