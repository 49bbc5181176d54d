id: network-status-not-updated
title: The network operator cannot update the status of the cluster's configuration
component: network
severity: error
role: failure
explanation: >-
  Other operators take the network, proxy and virtual IP settings from the status of the Network,
  Proxy and Infrastructure objects, which the network operator writes. That write fails for the
  reason quoted below, so they keep the previous settings.
remediation: |
  Read the whole error, and compare spec with status:
  $ oc describe clusteroperator network
  $ oc get network.config.openshift.io,proxy,infrastructure cluster -o yaml
  Correct the value or remove the obstacle that the error names. The operator tries again by itself.
signature:
  pattern:
    - 'Could not update cluster configuration status: '
    - "Could not update proxy '"
    - '[Ee]rror while updating (?:status of )?infrastructures\.'
    - 'failed to sync proxy '''
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Could not update cluster configuration status: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: "Could not update proxy '%s' status: %v"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/infrastructureconfig_controller.go, text: 'error while updating status of infrastructures.%s/cluster: %w'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/proxyconfig/controller.go, text: 'failed to sync proxy ''%s'': %v'}
cases:
  - name: the network's status is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Could not update cluster configuration status: the server rejected our request'}]}
    expect: found
  - name: the proxy's status cannot be worked out
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Could not update proxy 'cluster' status: failed to merge user/system noProxy settings: serviceNetwork missing from network 'cluster' status"}]}
    expect: found
  - name: the virtual IPs are refused
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating status of infrastructures.config.openshift.io/cluster: the server rejected our request'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Could not update cluster configuration status: the server rejected our request'}]}
    expect: clear
  - name: the proxy's status cannot be written
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'failed to sync proxy ''cluster'': Internal error occurred: resource quota evaluation failed'
    expect: found
