id: ingress-canary-answered-by-other
title: Something other than the canary answers on the ingress canary route
component: ingress
severity: error
role: class
explanation: >-
  The request for the canary route gets an answer that did not come from the canary's pods: its body
  or header is not the expected one. The *.apps name leads to another server, or a proxy or load
  balancer on the way ends TLS and answers itself.
remediation: |
  See where the name should lead, and whether a proxy is in between:
  $ oc -n openshift-ingress get pods,services -o wide
  $ oc get proxy cluster -o yaml
  Point the wildcard record at the ingress load balancer, have that pass TLS through, and put the apps domain into noProxy.
signature:
  pattern:
    - 'expected canary request body to contain'
    - 'expected canary response body to not be empty'
    - 'header in canary response to have a nonempty value'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'expected canary request body to contain %q'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'expected canary response body to not be empty'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'expected %q header in canary response to have a nonempty value'}
cases:
  - name: another page comes back
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nexpected canary request body to contain \"Healthcheck requested\""}]}
    expect: found
  - name: the answer is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nexpected canary response body to not be empty"}]}
    expect: found
  - name: a header was stripped
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nexpected \"x-request-port\" header in canary response to have a nonempty value"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nexpected canary request body to contain \"Healthcheck requested\""}]}
    expect: clear
