id: network-mtu-probe-failed
title: The network operator cannot probe the nodes' MTU
component: network
severity: error
role: failure
explanation: >-
  Before it deploys the network, the operator runs the job mtu-prober on a node to learn the hosts'
  MTU. The job gave no result, as happens when no node can run its pod, so the network is not rolled
  out.
remediation: |
  See whether the job's pod was scheduled, and what it said:
  $ oc -n openshift-network-operator get jobs,pods -o wide
  $ oc -n openshift-network-operator logs job/mtu-prober
  $ oc get nodes
  Provide a node that can run it, with a default route. The operator tries again by itself.
signature:
  pattern:
    - 'Failed to probe MTU: '
    - 'could not probe MTU -- maybe no available nodes'
  in: [{operator: network}, {logs: openshift-network-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Failed to probe MTU: %v'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'could not probe MTU -- maybe no available nodes: %w'}
cases:
  - name: the job gives no result
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to probe MTU: timed out getting result from MTU prober context deadline exceeded'}]}
    expect: found
  - name: there is no node to run it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'could not probe MTU -- maybe no available nodes: failed to deploy mtu prober'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed to probe MTU: timed out getting result from MTU prober context deadline exceeded'}]}
    expect: clear
