id: dual-stack-primary-network-changed
title: A conversion to or from dual-stack changes the primary network
component: network
severity: error
explanation: >-
  The first entries of clusterNetwork and serviceNetwork are the cluster's primary IP family, and
  must stay first and unchanged when a second family is added or removed. This edit replaces or
  reorders them, so the network operator refuses it.
remediation: |
  Compare the order under spec with that under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Put the ranges in use first, and the new family's after them.
signature:
  pattern:
    - 'cannot change primary ServiceNetwork'
    - 'cannot change primary ClusterNetwork'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot change primary ServiceNetwork when migrating to/from dual-stack'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot change primary ClusterNetwork when migrating to/from dual-stack'}
cases:
  - name: the IPv6 service range is put first
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change primary ServiceNetwork when migrating to/from dual-stack].'}]}
    expect: found
  - name: the IPv6 pod range is put first
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change primary ClusterNetwork when migrating to/from dual-stack].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change primary ServiceNetwork when migrating to/from dual-stack].'}]}
    expect: clear
