id: ingress-canary-route-missing
title: The ingress canary route does not exist
component: ingress
severity: error
role: failure
explanation: >-
  The ingress operator tests the default routers through a canary route that it creates itself. The
  route is missing, so the operator cannot tell whether routes work, and reports itself degraded.
remediation: |
  Read why it is not created, and check that the route API answers:
  $ oc -n openshift-ingress-canary get routes,services,daemonsets
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  Remove what refuses the route. The operator then creates it.
signature:
  pattern: 'Canary route does not exist'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/controller.go, text: 'Canary route does not exist'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=Unknown (CanaryRouteDoesNotExist: Canary route does not exist)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=Unknown (CanaryRouteDoesNotExist: Canary route does not exist)'}]}
    expect: clear
