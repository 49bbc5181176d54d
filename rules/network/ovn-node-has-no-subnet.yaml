id: ovn-node-has-no-subnet
title: A node waits in vain for OVN to give it a subnet
component: network
severity: error
role: failure
explanation: >-
  ovnkube-control-plane assigns each node its pod subnet, in the annotation
  k8s.ovn.org/node-subnets. This node has not got one, so its ovnkube-node pod gives up, and the
  node has no pod network.
remediation: |
  Read why the control plane assigns none:
  $ oc -n openshift-ovn-kubernetes get pods -l app=ovnkube-control-plane -o wide
  $ oc -n openshift-ovn-kubernetes logs -l app=ovnkube-control-plane -c ovnkube-cluster-manager --tail=100
  Repair those pods, or widen the cluster network if it has no subnet left.
signature:
  pattern: "timed out waiting for node's: "
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/default_node_network_controller.go, text: "timed out waiting for node's: %q logical switch: %v"}
cases:
  - name: the annotation never comes
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 ovnkube.go:136] timed out waiting for node's: "worker-3" logical switch: context deadline exceeded
    expect: found
  - name: it is still within its wait
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z Waiting for node worker-3 to start, no annotation found on node for subnet
    expect: clear
