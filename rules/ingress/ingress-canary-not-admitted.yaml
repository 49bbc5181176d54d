id: ingress-canary-not-admitted
title: The default ingress controller does not admit the canary route
component: ingress
severity: error
role: symptom
explanation: >-
  The ingress operator tests the default routers through its own canary route, and they have not
  admitted it. That happens when a route or namespace selector on the default controller leaves the
  route out, or when no router is running.
remediation: |
  Read the selectors, and the route's status:
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.routeSelector} {.spec.namespaceSelector}'
  $ oc -n openshift-ingress-canary get route canary -o yaml
  $ oc -n openshift-ingress get pods
  Write the selectors so that they exclude the other shards' routes, and keep the platform's own.
signature:
  pattern: 'Canary route is not admitted by the default ingress controller'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/controller.go, text: 'Canary route is not admitted by the default ingress controller'}
cases:
  - name: a selector leaves it out
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=Unknown (CanaryRouteNotAdmitted: Canary route is not admitted by the default ingress controller)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=Unknown (CanaryRouteNotAdmitted: Canary route is not admitted by the default ingress controller)'}]}
    expect: clear
