id: dual-stack-platform-unsupported
title: Dual-stack networking is not supported on this platform
component: network
severity: error
explanation: >-
  The network configuration lists both IPv4 and IPv6 ranges, and this release cannot run dual-stack
  on the cluster's platform, or cannot convert a running cluster there. The network operator refuses
  it. It keeps the running network as it is and applies nothing more, an update included.
remediation: |
  Compare spec with the ranges in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Take the second family out of clusterNetwork and serviceNetwork with `oc edit network.config.openshift.io cluster`.
signature:
  pattern:
    - 'is not one of the supported platforms for dual stack'
    - 'does not allow conversion to dual-stack cluster'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/cluster_config.go, text: '%s is not one of the supported platforms for dual stack'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: '%s does not allow conversion to dual-stack cluster'}
cases:
  - name: the platform has no dual-stack
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (GCP is not one of the supported platforms for dual stack).'}]}
    expect: found
  - name: it cannot be converted
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [OpenStack does not allow conversion to dual-stack cluster].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The cluster configuration is invalid (GCP is not one of the supported platforms for dual stack).'}]}
    expect: clear
