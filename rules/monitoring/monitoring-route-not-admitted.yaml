id: monitoring-route-not-admitted
title: No router has admitted a route of the monitoring stack
component: monitoring
severity: error
role: symptom
explanation: >-
  The monitoring operator waits until each of its routes is admitted. This one is not, because no
  router is running or none selects it.
remediation: |
  Read the routes' status, and look at the routers and their selectors:
  $ oc -n openshift-monitoring get routes -o yaml
  $ oc -n openshift-ingress get pods
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.routeSelector} {.spec.namespaceSelector}'
signature:
  pattern: 'waiting for route openshift-\S+ .*(?:no status available|not yet Admitted)'
  in: [{operator: monitoring, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/client/client.go, text: 'waiting for route %s/%s: %w'}
cases:
  - name: no router runs
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for route openshift-monitoring/thanos-querier: no status available'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for route openshift-monitoring/thanos-querier: no status available'}]}
    expect: clear
