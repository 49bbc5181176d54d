id: node-subnets-exhausted
title: The cluster network has no subnet left for a new node
component: network
severity: error
reach: node
explanation: >-
  Each node takes one subnet of the size hostPrefix out of the cluster network's CIDR, and all are
  taken. A node without one cannot start its network plugin and stays NotReady.
remediation: |
  Work out how many subnets the CIDR holds, and compare with the number of nodes:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.clusterNetwork}'
  $ oc get nodes
  Delete the Node objects of machines that are gone. With OVN-Kubernetes, recent releases also let you widen the CIDR's mask; hostPrefix cannot be changed.
signature:
  pattern: 'for node .*no subnets available'
  in: [{logs: openshift-ovn-kubernetes}, {logs: openshift-sdn}, {kind: Node}]
inputs:
  nodes: {objects: Node}
let:
  name: hit.text.extract(r'for node "?([\w.-]+)')
when: nodes.named(name).seen().all(n, !n.ready())
subjects: '"Node/" + name'
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/clustermanager/node/subnet_allocator.go, text: 'no subnets available'}
cases:
  - name: one node too many
    logs: &logs {openshift-sdn/sdn-controller-x2x4z/sdn-controller: "2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 subnets.go:1] error allocating network for node node-e: no subnets available"}
    expect: found
    says: node-e
  - name: the node is named in an outer error
    logs: {openshift-ovn-kubernetes/ovnkube-master-x2x4z/ovnkube-master: "2024-03-05T11:59:00.000000000Z error creating subnet for node node-e: error allocating networks: no subnets available"}
    expect: found
    says: node-e
  - name: a subnet is handed out
    logs: {openshift-sdn/sdn-controller-x2x4z/sdn-controller: "2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 subnets.go:1] Created HostSubnet node-e"}
    expect: clear
  - name: the node has got a subnet since
    objects:
      - {kind: Node, metadata: {name: node-e}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs: *logs
    expect: clear
