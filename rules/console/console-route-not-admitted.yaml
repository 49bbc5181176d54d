id: console-route-not-admitted
title: No router has admitted the console's route
component: console
severity: error
role: symptom
explanation: >-
  The console's route exists, but no ingress controller has admitted it, so the console has no
  address. No router is running, or the default controller's selectors leave the route out.
remediation: |
  Read the route's status, and look at the routers and their selectors:
  $ oc -n openshift-console get routes -o yaml
  $ oc -n openshift-ingress get pods -o wide
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.routeSelector} {.spec.namespaceSelector}'
signature:
  pattern: 'console route is not admitted'
  in: [{operator: console, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/console-operator, release: release-4.16, file: pkg/console/controllers/healthcheck/controller.go, text: 'console route is not admitted'}
cases:
  - name: no router runs
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouteHealthAvailable: console route is not admitted'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouteHealthAvailable: console route is not admitted'}]}
    expect: clear
