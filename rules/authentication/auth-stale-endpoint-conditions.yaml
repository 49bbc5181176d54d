id: auth-stale-endpoint-conditions
title: A leftover condition from 4.7 keeps the authentication operator failing
component: authentication
severity: error
explanation: >-
  4.8 renamed the controllers that check the OAuth endpoints, and did not remove the conditions of
  the old ones. One of those was bad at the moment of the update. Nothing updates it any more, so the
  operator reports a failure that may be long over.
remediation: |
  Confirm that the conditions starting with OAuthServer are healthy and only this one is not:
  $ oc get authentication.operator.openshift.io cluster -o yaml
  Point the update at a later 4.8.z, which clears it, or delete {{ hit.captures.condition }} from that object's status.conditions.
signature:
  pattern: '(?<condition>OAuth(Route|Service|ServiceEndpoints)CheckEndpointAccessibleController(Available|Degraded))'
  in: [{operator: authentication}]
inputs:
  operators: {objects: ClusterOperator, name: authentication}
  configs: {objects: Authentication.operator.openshift.io}
let:
  successors: configs.seen().map(c, c.status.conditions).flatten().filter(c, c.type.matches("^OAuthServer.*EndpointAccessibleControllerAvailable$"))
when:
  # Before 4.8 these conditions are live.
  - successors.size() > 0 || operators.exists(o, o.operator_version().in_range("4.8"))
  - successors.all(c, c.status == "True")
only_if_claimed: true
bugs:
  - id: BZ-1988576
    evidence: derived
    affects: {running: "4.8"}
    fixed_in: [release-4.8, release-4.9]
    confirmed_by: successors.size() > 0
    to_confirm: Check that authentication.operator.openshift.io/cluster also has healthy conditions starting with OAuthServer.
  - {id: BZ-1967398, evidence: generic}
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.16, file: pkg/operator/starter.go, text: 'OAuthRouteCheckEndpointAccessibleControllerAvailable'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.16, file: pkg/operator/starter.go, text: 'OAuthServiceCheckEndpointAccessibleControllerAvailable'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.16, file: pkg/operator/starter.go, text: 'OAuthServiceEndpointsCheckEndpointAccessibleControllerAvailable'}
cases:
  - name: the new controller is content
    cluster: &update {version: 4.7.21, target: 4.8.2}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: authentication}
        status:
          versions: [{name: operator, version: 4.7.21}]
          conditions: [{type: Available, status: "False", message: 'OAuthRouteCheckEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": EOF'}]
      - apiVersion: operator.openshift.io/v1
        kind: Authentication
        metadata: {name: cluster}
        status: {conditions: [{type: OAuthServerRouteEndpointAccessibleControllerAvailable, status: "True"}]}
    expect: found
    bugs: {BZ-1988576: confirmed}
  - name: the operator is still on 4.7
    cluster: *update
    objects: [*operator]
    expect: clear
  - name: the new controller fails too
    cluster: {version: 4.7.21, target: 4.8.2}
    objects:
      - *operator
      - apiVersion: operator.openshift.io/v1
        kind: Authentication
        metadata: {name: cluster}
        status: {conditions: [{type: OAuthServerRouteEndpointAccessibleControllerAvailable, status: "False"}]}
    expect: clear
  - name: only the operator's version shows it
    cluster: {version: 4.7.21, target: 4.8.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          versions: [{name: operator, version: 4.8.2}]
          conditions: [{type: Available, status: "False", message: 'OAuthRouteCheckEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": EOF'}]
    expect: found
    bugs: {BZ-1988576: suspected}
