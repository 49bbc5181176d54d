id: network-manifest-not-applied
title: The network operator cannot apply one of its objects
component: network
severity: error
role: failure
explanation: >-
  The operator has worked out the network's manifests, and the API server did not accept one of
  them, for the reason quoted below. The operator tries again at each pass, and an update does not
  complete until it succeeds.
remediation: |
  Read the whole error, which names the object and what refused it:
  $ oc describe clusteroperator network
  $ oc -n openshift-network-operator logs deployment/network-operator --tail=100
  Remove the obstacle that it names. The operator needs no restart.
signature:
  pattern:
    - 'Error while updating operator configuration: '
    - 'Error while trying to update operator configuration: '
    - 'Internal error while (?:updating|recording new) operator configuration: '
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Error while updating operator configuration: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/clusterconfig/clusterconfig_controller.go, text: 'Error while trying to update operator configuration: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Internal error while updating operator configuration'}
cases:
  - name: an object is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating operator configuration: could not apply (apps/v1, Kind=DaemonSet) openshift-multus/multus: failed to apply / update (apps/v1, Kind=DaemonSet) openshift-multus/multus: the server rejected our request'}]}
    expect: found
  - name: its own configuration is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while trying to update operator configuration: could not apply (operator.openshift.io/v1, Kind=Network) /cluster'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating operator configuration: could not apply (apps/v1, Kind=DaemonSet) openshift-multus/multus: failed to apply / update (apps/v1, Kind=DaemonSet) openshift-multus/multus: the server rejected our request'}]}
    expect: clear
  - name: its own configuration cannot be written
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Internal error while updating operator configuration: could not apply (operator.openshift.io/v1, Kind=Network) /cluster'
    expect: found
