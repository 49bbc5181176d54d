id: trusted-ca-not-injected
title: The network operator cannot inject the trusted CA bundle into config maps
component: network
severity: error
role: failure
explanation: >-
  The operator copies the cluster's trusted CA bundle into every config map with the label
  config.openshift.io/inject-trusted-cabundle. Some of those updates fail, so their consumers lack
  the bundle or keep an old one.
remediation: |
  Find the config maps, and the error for each:
  $ oc get configmaps -A -l config.openshift.io/inject-trusted-cabundle=true
  $ oc -n openshift-network-operator logs deployment/network-operator --tail=200
  Remove what refuses the update, such as an immutable flag or a policy, or take the label off that config map.
signature:
  pattern:
    - 'some configmaps didn''t fully update with CA cert\. data'
    - 'Too many errors seen when updating trusted CA configmaps'
    - 'Error getting the list of affected configmaps: '
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/configmap_ca_injector/controller.go, text: "some configmaps didn't fully update with CA cert. data"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/configmap_ca_injector/controller.go, text: 'Too many errors seen when updating trusted CA configmaps'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/configmap_ca_injector/controller.go, text: 'Error getting the list of affected configmaps: %v'}
cases:
  - name: some updates fail
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "some configmaps didn't fully update with CA cert. data"}]}
    expect: found
  - name: many fail
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Too many errors seen when updating trusted CA configmaps'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "some configmaps didn't fully update with CA cert. data"}]}
    expect: clear
  - name: the config maps cannot be listed
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Error getting the list of affected configmaps: Internal error occurred: resource quota evaluation failed'
    expect: found
