id: ingress-canary-times-out
title: Requests to the ingress canary route time out
component: ingress
severity: error
role: failure
explanation: >-
  The ingress operator requests its canary route by the *.apps name, as any client would, and gets
  no answer in time. The traffic is dropped between the pods and the routers, by a firewall or a
  load balancer without working backends. The console and logins take the same path.
remediation: |
  See where the routers run, and try the route from a node:
  $ oc -n openshift-ingress get pods,services -o wide
  $ oc -n openshift-ingress-canary get route canary
  Check that the name resolves to the ingress load balancer, that this sends port 443 to the routers' nodes, and that the cluster's own nodes may connect to it.
signature:
  pattern: 'error sending canary HTTP Request: Timeout'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'error sending canary HTTP Request: Timeout: %v'}
cases:
  - name: no answer comes
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP Request: Timeout: Get \"https://canary-openshift-ingress-canary.apps.example.com\": context deadline exceeded (x5 over 4m0s)"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP Request: Timeout: Get \"https://canary-openshift-ingress-canary.apps.example.com\": context deadline exceeded (x5 over 4m0s)"}]}
    expect: clear
