id: proxy-url-invalid
title: The cluster-wide proxy's URL is missing or invalid
component: network
severity: error
explanation: >-
  httpProxy must be a URL with the scheme http, and httpsProxy one with http or https, and a proxy
  needs at least one of them. The network operator rejects the proxy configuration, and every
  component keeps the previous settings.
remediation: |
  Read the URLs:
  $ oc get proxy cluster -o yaml
  Write each as http://host:port with `oc edit proxy cluster`, and percent-encode special characters in a password. A change can reboot the nodes.
signature:
  pattern:
    - 'invalid https?Proxy URI'
    - "https?Proxy requires a '"
    - 'httpProxy or httpsProxy must be set when using proxy'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: 'invalid httpProxy URI: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: "httpProxy requires a '%s' URI scheme"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: 'httpProxy or httpsProxy must be set when using proxy'}
cases:
  - name: it has no scheme
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (invalid httpProxy URI: failed validating URI, no scheme for URI "proxy.example.com").'}]}
    expect: found
  - name: it has the wrong scheme
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (httpProxy requires a 'http' URI scheme)."}]}
    expect: found
  - name: only noProxy is set
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (httpProxy or httpsProxy must be set when using proxy)."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (invalid httpProxy URI: failed validating URI, no scheme for URI "proxy.example.com").'}]}
    expect: clear
