id: ingress-canary-gets-http-error
title: The ingress canary route answers with an HTTP error
component: ingress
severity: error
role: failure
explanation: >-
  Requests for the canary route are answered with an error status, such as 502 Bad Gateway, 500 or
  429, that the canary's pods do not send. It comes from a router that cannot talk to them, or from a
  proxy or load balancer in front of the routers.
remediation: |
  Request the route from a node, and see who answers:
  $ oc -n openshift-ingress-canary get routes,pods -o wide
  Make the load balancer pass TCP through to the routers without limiting or inspecting it, and add the apps domain to the proxy's noProxy.
signature:
  pattern: '(?s)Canary route checks .*(?:status code \d+: (?:request timed out|bad gateway|server error|too many requests)|unexpected status code: \d+)'
  in: [{operator: ingress}]
only_if_failing: true
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/http.go, text: 'status code %d: too many requests'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/controller.go, text: 'Canary route checks for the default ingress controller are failing'}
cases:
  - name: a bad gateway
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages: status code 502: bad gateway (x5 over 4m0s))'
    expect: found
  - name: a 503 has a rule of its own
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages: status code 503: Canary route not available via router (x5 over 4m0s))'
    expect: clear
