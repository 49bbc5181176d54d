id: cluster-network-change-unsupported
title: The cluster network's CIDR was changed in an unsupported way
component: network
severity: error
explanation: >-
  On a running cluster, a clusterNetwork entry can only be widened, by a shorter mask on the same
  address, and only with OVN-Kubernetes. It cannot be moved or shrunk, and entries of one IP family
  cannot be added or removed. The network operator refuses the change, and applies nothing more
  until it is taken back.
remediation: |
  Compare spec.clusterNetwork with the ranges in use, under status:
  $ oc get network.config.openshift.io cluster -o yaml
  Put those back with `oc edit network.config.openshift.io cluster`. To make room for more nodes, shorten only the mask.
signature:
  pattern:
    - 'adding/removing clusterNetwork entries of the same type is not supported'
    - 'modifying IP network value for clusterNetwork CIDR is unsupported'
    - 'reducing IP range with a larger CIDR mask'
    - 'changing clusterNetwork entries is only supported for OVNKubernetes'
    - 'cannot add additional ClusterNetwork values of original IP family'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'adding/removing clusterNetwork entries of the same type is not supported'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'modifying IP network value for clusterNetwork CIDR is unsupported'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'reducing IP range with a larger CIDR mask for clusterNetwork CIDR is unsupported'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'network type is %v. changing clusterNetwork entries is only supported for OVNKubernetes'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/render.go, text: 'cannot add additional ClusterNetwork values of original IP family'}
cases:
  - name: an entry is added
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [adding/removing clusterNetwork entries of the same type is not supported].'}]}
    expect: found
  - name: the range is moved
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [modifying IP network value for clusterNetwork CIDR is unsupported].'}]}
    expect: found
  - name: the range is shrunk
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [reducing IP range with a larger CIDR mask for clusterNetwork CIDR is unsupported].'}]}
    expect: found
  - name: the plugin cannot widen it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [network type is OpenShiftSDN. changing clusterNetwork entries is only supported for OVNKubernetes].'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [adding/removing clusterNetwork entries of the same type is not supported].'}]}
    expect: clear
  - name: an IPv4 range is added along with IPv6
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Not applying unsafe configuration change: invalid configuration: [cannot add additional ClusterNetwork values of original IP family when migrating to dual stack].'
    expect: found
