id: router-ignores-changes
title: A router does not pick up a change to the canary route
component: ingress
severity: error
role: failure
explanation: >-
  The ingress operator moves the canary route between two ports, to see that the routers reload. A
  request still arrived on the old port, so a router is wedged on an old configuration, and misses
  changes to other routes too.
remediation: |
  Look for reload errors:
  $ oc -n openshift-ingress logs -l ingresscontroller.operator.openshift.io/deployment-ingresscontroller=default -c router --prefix --tail=50
  Correct what HAProxy rejects. Only if it rejects nothing, delete the router pods one at a time.
signature:
  pattern: 'canary request received on port '
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'canary request received on port %s, but route specifies %v'}
cases:
  - name: the old port is still used
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\ncanary request received on port 8080, but route specifies 8888"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\ncanary request received on port 8080, but route specifies 8888"}]}
    expect: clear
