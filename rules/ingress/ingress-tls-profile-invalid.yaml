id: ingress-tls-profile-invalid
title: An ingress controller's TLS security profile is invalid
component: ingress
severity: error
explanation: >-
  The custom TLS security profile, which comes from the controller or else from the APIServer
  configuration, has no usable ciphers, or a minimum TLS version that is unknown or does not fit its
  ciphers. The ingress operator does not admit the controller, and leaves its routers as they are,
  or creates none.
remediation: |
  Read the profile in both places:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.tlsSecurityProfile}'
  $ oc get apiserver cluster -o jsonpath='{.spec.tlsSecurityProfile}'
  List ciphers by their OpenSSL names, with at least one for the minimum TLS version, or choose the type Intermediate.
signature:
  pattern:
    - 'security profile (?:has invalid|has an empty ciphers list|is not defined|specifies minTLSVersion)'
    - 'security profile''s TLS 1\.3 cipher suites'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'security profile has invalid ciphers: %s'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'security profile has an empty ciphers list'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'security profile is not defined'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'security profile specifies minTLSVersion: %s and contains only TLSv1.3 cipher suites'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: "security profile's TLS 1.3 cipher suites (%s) are not FIPS-compliant"}
cases:
  - name: a cipher is misspelt
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'security profile has invalid ciphers: AES 128'}]}
    expect: found
  - name: it lists no ciphers
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'security profile has an empty ciphers list'}]}
    expect: found
  - name: the custom part is absent
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'security profile is not defined'}]}
    expect: found
  - name: the ciphers do not fit the version
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'security profile specifies minTLSVersion: VersionTLS13 and contains no TLSv1.3 cipher suites'}]}
    expect: found
  - name: no cipher is left under FIPS
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "security profile's TLS 1.3 cipher suites (TLS_CHACHA20_POLY1305_SHA256) are not FIPS-compliant"}]}
    expect: found
  - name: the controller is rejected for something else
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: Admitted=False (Invalid: conflicts with: default)'}]}
    expect: clear
