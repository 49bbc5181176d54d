id: proxy-trusted-ca-invalid
title: The trusted CA bundle holds no valid PEM certificates
component: network
severity: error
explanation: >-
  The config map that the proxy's trustedCA names must hold only PEM certificates, under the key
  ca-bundle.crt. That key is missing or empty, or its content cannot be parsed, so the network
  operator does not add it to the cluster's trust bundle.
remediation: |
  Find the config map, and read its content:
  $ oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  $ oc -n openshift-config get configmaps -o yaml
  Put the certificates under ca-bundle.crt, with no private key or other text between or after them.
signature:
  pattern:
    - 'failed to validate trust bundle for proxy trustedCA'
    - 'Failed to validate additional trust bundle configmap.*(?:is missing|is empty|pars)'
    - 'Failed to validate trusted CA certificates in '
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/validation.go, text: "failed to validate trust bundle for proxy trustedCA '%s': %v"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "Failed to validate additional trust bundle configmap '%s/%s': %v"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/configmap_ca_injector/controller.go, text: 'Failed to validate trusted CA certificates in %s'}
cases:
  - name: the key has another name
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (failed to validate trust bundle for proxy trustedCA ''corp-ca'': ConfigMap "corp-ca" is missing "ca-bundle.crt").'}]}
    expect: found
  - name: an edit broke it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to validate additional trust bundle configmap ''openshift-config/corp-ca'' (failed parsing certificate data from ConfigMap "corp-ca": failed to parse certificate PEM)'}]}
    expect: found
  - name: the merged bundle is broken
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to validate trusted CA certificates in trusted-ca-bundle'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The configuration is invalid for proxy ''cluster'' (failed to validate trust bundle for proxy trustedCA ''corp-ca'': ConfigMap "corp-ca" is missing "ca-bundle.crt").'}]}
    expect: clear
