id: oauth-route-blocked-with-and-without-proxy
title: The OAuth route is unreachable both through the proxy and directly
component: authentication
severity: error
role: symptom
explanation: >-
  The authentication operator tried the OAuth route through the cluster-wide proxy and without it,
  and both requests failed. A change to noProxy alone will not help: the route itself is down, or
  both paths to it are blocked.
remediation: |
  Read the two errors, and see whether the server and the routers are ready:
  $ oc describe clusteroperator authentication
  $ oc -n openshift-authentication get pods
  $ oc -n openshift-ingress get pods -o wide
  Repair the direct path first, which is the wildcard DNS record and the ingress load balancer.
signature:
  pattern: 'is unreachable with proxy\('
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/proxyconfig/proxyconfig_controller.go, text: 'endpoint(%q) found in NO_PROXY(%q) is unreachable with proxy(%v) and without proxy(%v)'}
cases:
  - name: neither way works
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.example.com/healthz") is unreachable with proxy(Service Unavailable) and without proxy(context deadline exceeded)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.example.com/healthz") is unreachable with proxy(Service Unavailable) and without proxy(context deadline exceeded)'}]}
    expect: clear
