id: no-proxy-list-wrong
title: The proxy's noProxy list sends the OAuth route the wrong way
component: network
severity: error
explanation: >-
  The authentication operator tried the OAuth route both through the cluster-wide proxy and directly.
  Only one way works, and noProxy chooses the other. The console and logins fail with it.
remediation: |
  Compare noProxy with the cluster's apps domain:
  $ oc get proxy cluster -o yaml
  {{ hit.captures.how == "missing" ? "Add the apps domain to spec.noProxy, with a leading dot." : "Take the apps domain out of spec.noProxy, or let the pods reach the routers directly." }} A change reboots the nodes.
signature:
  pattern: 'failed to reach endpoint\(\S+\) (?<how>missing|found) in NO_PROXY'
  in: [{operator: authentication, source: condition}]
explains: [oauth-route-unreachable, console-route-unreachable, ingress-canary-failing, proxy-connection-fails]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/proxyconfig/proxyconfig_controller.go, text: 'failed to reach endpoint('}
cases:
  - name: the route goes through a proxy that refuses it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.example.com/healthz") missing in NO_PROXY(".svc") with error: Forbidden'}]}
    expect: found
    says: Add the apps domain
  - name: neither way works, so the route itself is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.example.com/healthz") found in NO_PROXY(".example.com") is unreachable with proxy(EOF) and without proxy(EOF)'}]}
    expect: clear
