id: proxy-trusted-ca-missing
title: The proxy's trustedCA names a config map that does not exist
component: network
severity: error
explanation: >-
  spec.trustedCA of the cluster-wide proxy must name a config map in openshift-config. The network
  operator finds none of that name, so the custom CA bundle is not handed to the components that
  need it.
remediation: |
  Compare the name with the config maps that exist:
  $ oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  $ oc -n openshift-config get configmaps
  Create it, with PEM certificates under the key ca-bundle.crt, or correct the name.
signature:
  pattern: 'failed to validate configmap reference for proxy trustedCA.* not found'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: "failed to validate configmap reference for proxy trustedCA '%s': %v"}
cases:
  - name: it was never created
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (failed to validate configmap reference for proxy trustedCA ''corp-ca'': failed to get trustedCA configmap for proxy cluster: configmaps "corp-ca" not found).'}]}
    expect: found
  - name: it exists and is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (failed to validate trust bundle for proxy trustedCA ''corp-ca'': data key "ca-bundle.crt" is empty from ConfigMap "corp-ca").'}]}
    expect: clear
