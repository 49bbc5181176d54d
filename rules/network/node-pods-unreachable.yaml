id: node-pods-unreachable
title: Pods on a ready node cannot be reached from other nodes
component: network
severity: error
role: failure
reach: node
explanation: >-
  The node and its pods are ready, and yet the cluster's connectivity check times out on its way to
  them from another node. Traffic between nodes travels in a tunnel, so a firewall that drops the
  tunnel's port, or a broken network agent on one side, cuts off every service with a pod there.
remediation: |
  See which checks fail, and the network pods of that node:
  $ oc -n openshift-network-diagnostics get podnetworkconnectivitychecks -o custom-columns=NAME:.metadata.name,REACHABLE:.status.conditions[0].status
  $ oc get pods -A -o wide --field-selector spec.nodeName={{ node }}
  Open UDP {{ cluster.network_type == "OpenShiftSDN" ? "4789" : "6081" }} in both directions between {{ node }} and the other nodes. If every node is out of reach, look at the node on which the checks run.
inputs:
  checks: {objects: PodNetworkConnectivityCheck, name: "*-to-network-check-target-*"}
  targets: {objects: Pod, namespace: openshift-network-diagnostics}
  nodes: {objects: Node}
  timeouts: {pattern: ['i/o timeout', 'Client\.Timeout', 'context deadline exceeded', 'no route to host'], in: [{kind: ClusterOperator}]}
for_each: {check: checks}
let:
  reachable: check.condition("Reachable")
  target: targets.where("status.podIP", check.spec.targetEndpoint.extract(r'^\[?(.*?)\]?:\d+$')).seen().first()
  node: target.spec.nodeName
when:
  - check.is_not("Reachable") && lasted(reachable, "10m") && !cluster.changing
  # The checks of removed nodes and pods are left behind with their last result.
  - check.status.failures.exists(f, recent(f.time, "10m"))
  - target != null && target.ready() && nodes.named(node).exists(n, n.ready())
severity_when:
  warning: '!timeouts.seen().exists(h, h.trouble() == "error")'
message: "Pods on {{ node }} have been out of reach {{ for_how_long(reachable) }}: {{ reachable.message.innermost() }}"
subjects: '"Node/" + node'
evidence: reachable
explains: [connection-times-out]
explained_by: [network-pod-*, ovn-*]
cases:
  - name: the target runs, and an operator times out
    objects:
      - &check
        kind: PodNetworkConnectivityCheck
        metadata: {name: source-a-to-network-check-target-cp-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.3:8080"}
        status:
          conditions: [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "dial tcp 192.0.2.3:8080: i/o timeout"}]
          failures: [{time: "2024-03-05T11:59:00Z"}]
      - &target
        kind: Pod
        metadata: {name: network-check-target-x2x4z, namespace: openshift-network-diagnostics}
        spec: {nodeName: cp-b}
        status: {phase: Running, podIP: 192.0.2.3, conditions: [{type: Ready, status: "True"}]}
      - &node {kind: Node, metadata: {name: cp-b}, status: {conditions: [{type: Ready, status: "True"}]}}
      - &operator {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: context deadline exceeded}]}}
    expect: found
    severity: error
    says: Pods on cp-b
  - name: the node is down
    objects: [*check, *target, {kind: Node, metadata: {name: cp-b}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    expect: clear
  - name: the outage has just begun
    objects:
      - kind: PodNetworkConnectivityCheck
        metadata: {name: source-a-to-network-check-target-cp-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.3:8080"}
        status:
          conditions: [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:57:00Z", message: "dial tcp 192.0.2.3:8080: i/o timeout"}]
          failures: [{time: "2024-03-05T11:59:00Z"}]
      - *target
      - *node
      - *operator
    expect: clear
  - name: the check no longer runs
    objects:
      - kind: PodNetworkConnectivityCheck
        metadata: {name: source-a-to-network-check-target-cp-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.3:8080"}
        status:
          conditions: [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "dial tcp 192.0.2.3:8080: i/o timeout"}]
          failures: [{time: "2024-03-05T11:10:00Z"}]
      - *target
      - *node
      - *operator
    expect: clear
  - name: no operator suffers from it
    objects: [*check, *target, *node]
    expect: found
    severity: warning
