id: ingress-canary-has-no-backend
title: The routers answer 503 for the ingress canary route
component: ingress
severity: error
role: failure
explanation: >-
  Requests for the canary route reach a router, which has no working endpoint for it. The canary's
  pods are down, or the routers cannot reach them over the pod network.
remediation: |
  Look at the canary's pods and at anything that filters their traffic:
  $ oc -n openshift-ingress-canary get pods,endpoints,networkpolicies -o wide
  If they are ready, check the pod network between their nodes and those of the routers.
signature:
  pattern: 'Canary route not available via router'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'status code %d: Canary route not available via router'}
cases:
  - name: no canary pod answers
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nstatus code 503: Canary route not available via router"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nstatus code 503: Canary route not available via router"}]}
    expect: clear
