id: connectivity-check-failing
title: The cluster's own connectivity checks cannot reach a target
component: network
severity: warning
role: symptom
explanation: >-
  A pod in openshift-network-diagnostics opens a connection each minute to the API servers, their
  load balancers and a pod on every node. These checks have been failing, and the targets that fail
  show where the network or the service is broken.
remediation: |
  Read when the outage began, and how it fails:
  $ oc -n {{ check.metadata.namespace }} get podnetworkconnectivitycheck {{ check }} -o yaml
  If the target is running and only pods on other nodes are out of reach, check that the network between the nodes passes UDP 6081 (OVN-Kubernetes) or 4789 (OpenShiftSDN).
inputs:
  checks: {objects: PodNetworkConnectivityCheck}
for_each: {check: checks}
let:
  reachable: check.condition("Reachable")
when:
  - check.is_not("Reachable") && lasted(reachable, "10m")
  - '!cluster.changing || lasted(reachable, "30m")'
  # The checks of removed nodes and pods are left behind with their last result.
  - check.status.failures.exists(f, recent(f.time, "10m"))
key: "{{ check.metadata.name.extract(r'-to-(network-check-target|load-balancer-api-\\w+|\\w+-apiserver|kubernetes-default)').orValue('other') }}"
message: "{{ check.spec.targetEndpoint }} has been out of reach {{ for_how_long(reachable) }}: {{ reachable.message }}"
evidence: reachable
cases:
  - name: a node's pods have been cut off for an hour
    objects:
      - kind: PodNetworkConnectivityCheck
        metadata: &name {name: network-check-source-node-a-to-network-check-target-node-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.7:8080"}
        status:
          conditions: &down [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "failed to establish a TCP connection to 192.0.2.7:8080"}]
          failures: [{time: "2024-03-05T11:59:00Z"}]
    expect: found
    says: 192.0.2.7:8080 has been out of reach
  - name: a check that no longer runs
    objects:
      - {kind: PodNetworkConnectivityCheck, metadata: *name, status: {conditions: *down, failures: [{time: "2024-03-05T11:05:00Z"}]}}
    expect: clear
  - name: the outage has just begun
    objects:
      - kind: PodNetworkConnectivityCheck
        metadata: {name: network-check-source-node-a-to-network-check-target-node-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.7:8080"}
        status:
          conditions: [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:57:00Z", message: "failed to establish a TCP connection to 192.0.2.7:8080"}]
          failures: [{time: "2024-03-05T11:59:00Z"}]
    expect: clear
  - name: the target's node reboots in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: PodNetworkConnectivityCheck
        metadata: {name: network-check-source-node-a-to-network-check-target-node-b, namespace: openshift-network-diagnostics}
        spec: {targetEndpoint: "192.0.2.7:8080"}
        status:
          conditions: [{type: Reachable, status: "False", lastTransitionTime: "2024-03-05T11:45:00Z", message: "failed to establish a TCP connection to 192.0.2.7:8080"}]
          failures: [{time: "2024-03-05T11:59:00Z"}]
    expect: clear
