id: trusted-ca-bundle-not-published
title: The network operator cannot build or publish the cluster's trusted CA bundle
component: network
severity: error
role: failure
explanation: >-
  The operator merges the system's CA certificates with the proxy's trustedCA, and writes the result
  to openshift-config-managed/trusted-ca-bundle. That fails for the reason quoted below, so
  components keep the previous bundle.
remediation: |
  Read the whole error, and see which bundle is being added:
  $ oc describe clusteroperator network
  $ oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  The custom bundle must not be empty, and the merged one must fit into a config map's 1 MiB.
signature:
  pattern:
    - 'Additional trust bundle configmap \S+ not synced'
    - 'failed to generate system trust bundle configmap'
    - 'failed to merge ca bundles'
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
explains: [proxy-config-rejected]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "Additional trust bundle configmap '%s/%s' not synced (%v)"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "failed to generate system trust bundle configmap '%s/%s (%v)."}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'failed to merge ca bundles, additional trust bundle is empty'}
cases:
  - name: the result is not written
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Additional trust bundle configmap 'openshift-config-managed/trusted-ca-bundle' not synced (the server rejected our request)"}]}
    expect: found
  - name: the system's bundle is unreadable
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "failed to generate system trust bundle configmap 'openshift-config-managed/trusted-ca-bundle (failed to validate trust bundle)."}]}
    expect: found
  - name: the two cannot be merged
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The configuration is invalid for proxy 'cluster' (failed to merge ca bundles, additional trust bundle is empty)."}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Additional trust bundle configmap 'openshift-config-managed/trusted-ca-bundle' not synced (the server rejected our request)"}]}
    expect: clear
