id: cloud-provider-cannot-initialize-node
title: The cloud provider cannot find a node's instance or address, so the node stays uninitialized
component: cloud-controller-manager
severity: error
explanation: >-
  The cloud controller manager must look up a new node's instance and give it its IP addresses
  before it removes the uninitialized taint. That lookup keeps failing, so the node has no address
  and runs no ordinary pods. Its name, UUID or network does not match what the provider is
  configured to look for.
remediation: |
  Compare the node with its instance, and with the networks in the provider's configuration:
  $ oc describe node {{ hit.captures.node }}
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Correct the host name, the instance's network or that configuration.
signature:
  pattern: 'error syncing ''(?<node>[^'']+)'': failed to get (?:instance metadata|provider ID|node modifiers).*(?:unable to find suitable IP address|not found|No VM found|failed to find kubelet node IP|not valid)'
  in: [{logs: openshift-cloud-controller-manager}]
  per: [node]
only_if_failing: true
inputs:
  nodes: {objects: Node}
let:
  node: nodes.named(hit.captures.node).seen().first()
when:
  - node.spec.taints.exists(t, t.key == "node.cloudprovider.kubernetes.io/uninitialized") && lasted(node.metadata.creationTimestamp, "10m")
subjects: node
explains: [nodes-not-initialized-by-cloud, network-pod-down]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/cloud-provider/controllers/node/node_controller.go, text: 'failed to get instance metadata'}
  - {repo: kubernetes/cloud-provider-vsphere, release: release-1.35, file: pkg/cloudprovider/vsphere/nodemanager.go, text: 'unable to find suitable IP address for node'}
cases:
  - name: no address is in the configured subnet
    objects:
      - kind: Node
        metadata: {name: node-a, creationTimestamp: "2024-03-05T10:00:00Z"}
        spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}
    logs: &logs
      openshift-cloud-controller-manager/manager-1/cloud-controller-manager: |
        2024-03-05T11:58:00.000000000Z error syncing 'node-a': failed to get instance metadata for node node-a: unable to find suitable IP address for node node-a with IP family ipv4, requeuing
    expect: found
  - name: the node has been initialized since
    objects: [{kind: Node, metadata: {name: node-a}}]
    logs: *logs
    expect: clear
