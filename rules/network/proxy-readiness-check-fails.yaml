id: proxy-readiness-check-fails
title: The proxy's readiness endpoint check fails
component: network
severity: error
role: class
explanation: >-
  Before it accepts a proxy configuration, the network operator requests each of its
  readinessEndpoints through the proxy. One of them is not a usable URL or did not answer with
  success, so every component keeps the previous proxy settings.
remediation: |
  Read the proxy and its endpoints:
  $ oc get proxy cluster -o yaml
  Request the endpoint through that proxy from a control-plane node. Allow it on the proxy, or list another in spec.readinessEndpoints.
signature:
  pattern:
    - 'readinessEndpoint probe failed for endpoint'
    - 'invalid URI for readinessEndpoint'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: "readinessEndpoint probe failed for endpoint '%s': %v"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: "invalid URI for readinessEndpoint '%s': %v"}
cases:
  - name: the proxy denies the endpoint
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (readinessEndpoint probe failed for endpoint 'http://www.example.com': endpoint probe failed with statuscode '403')."}]}
    expect: found
  - name: the endpoint is no URL
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (invalid URI for readinessEndpoint 'example.com')."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (readinessEndpoint probe failed for endpoint 'http://www.example.com': endpoint probe failed with statuscode '403')."}]}
    expect: clear
