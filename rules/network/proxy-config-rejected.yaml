id: proxy-config-rejected
title: The cluster-wide proxy configuration is invalid
component: network
severity: error
role: failure
explanation: >-
  The network operator validates the Proxy object and its trusted CA bundle before it passes them to
  the rest of the cluster. Validation failed, so every component keeps the previous proxy settings.
remediation: |
  Compare spec, which was asked for, with status, which is in use:
  $ oc get proxy cluster -o yaml
  Correct what the message names. The trustedCA config map must be in openshift-config, with PEM certificates under the key ca-bundle.crt.
signature:
  pattern:
    - 'The configuration is invalid for proxy '
    - '[Ff]ailed to validate (additional trust bundle configmap|trustedCA)'
  in: [{operator: network}]
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'The configuration is invalid for proxy'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'failed to validate additional trust bundle configmap'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'failed to validate trustedCA'}
cases:
  - name: the CA bundle is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", message: "The configuration is invalid for proxy 'cluster' (failed to validate configmap reference for proxy trustedCA 'corp-ca'). Use 'oc edit proxy.config.openshift.io cluster' to fix."}]}
    expect: found
    says: corp-ca
  - name: it has been corrected
    objects:
      - {kind: ClusterOperator, metadata: {name: network}, status: {conditions: [{type: Degraded, status: "False", message: "The configuration is invalid for proxy 'cluster'"}]}}
    expect: clear
