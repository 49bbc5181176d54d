id: identity-provider-certificate-expired
title: An identity provider's CA or client certificate has expired, or is not valid yet
component: authentication
severity: error
explanation: >-
  A certificate in the CA bundle or secret of an identity provider is outside its period of validity,
  and one is enough to fail the check. The authentication operator keeps the OAuth server's previous
  providers, so no change to any of them takes effect.
remediation: |
  Read the bundle or secret, in which the message names the certificate by its subject:
  $ oc -n openshift-config get {{ hit.captures.kind.lowerAscii() }} {{ hit.captures.name }} -o yaml
  Take expired certificates out of a CA bundle, and add their successors. Renew a client certificate.
signature:
  pattern: 'error validating (?<kind>secret|configMap) openshift-config/(?<name>[\w.-]+): \[?certificate (?:expired|not yet valid)'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged|custom route configuration'
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/validation.go, text: 'certificate expired:\n\tsub=%s'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/syncdata.go, text: 'error validating configMap openshift-config/%s'}
cases:
  - name: a CA in the bundle has expired
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: certificate expired:'
    expect: found
    says: get configmap ldap-ca
  - name: the bundle is not PEM
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerConfigObservationDegraded: error validating configMap openshift-config/ldap-ca: no certificates found'
    expect: clear
  - name: the certificate is the route's own
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [error validating secret openshift-config/login: [certificate expired:'
    expect: clear
