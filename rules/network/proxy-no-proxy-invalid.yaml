id: proxy-no-proxy-invalid
title: An entry of the proxy's noProxy list is invalid
component: network
severity: error
explanation: >-
  noProxy is a comma-separated list of domain names, addresses and CIDRs. One entry is none of
  these, as with a wildcard in a name, a URL or an empty item. The network operator rejects the
  proxy configuration, and every component keeps the previous settings.
remediation: |
  Read the list:
  $ oc get proxy cluster -o jsonpath='{.spec.noProxy}'
  Correct the entry that the message quotes. Write .example.com, and not *.example.com, for a domain's subdomains. A change can reboot the nodes.
signature:
  pattern: 'invalid noProxy: '
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: 'invalid noProxy: %v'}
cases:
  - name: a name has a wildcard
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (invalid noProxy: *.example.com)."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (invalid noProxy: *.example.com)."}]}
    expect: clear
