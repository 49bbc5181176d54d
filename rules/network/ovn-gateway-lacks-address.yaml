id: ovn-gateway-lacks-address
title: A node's gateway bridge has no address of one of the cluster's IP families
component: network
severity: error
explanation: >-
  OVN-Kubernetes needs an address on br-ex for each IP family of the cluster. This node's bridge
  lacks an IPv4 or an IPv6 address, so ovnkube-node exits at start and the node has no pod network.
remediation: |
  Compare the node's addresses with the cluster's families:
  $ oc debug node/{{ hit.node }} -- chroot /host ip -brief address show br-ex
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.serviceNetwork}'
  Give the node's main interface the missing address, by DHCP or in its NetworkManager profile, and reboot the node.
signature:
  pattern: 'failed to find IPv[46] address on interface br-ex'
  in: [{logs: openshift-ovn-kubernetes}]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/util/util.go, text: 'failed to find IPv6 address on interface %s'}
cases:
  - name: a dual-stack node has only IPv4
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 ovnkube.go:136] failed to start node network controller: failed to find IPv6 address on interface br-ex
    expect: found
  - name: the bridge has its address
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z Found IPv6 address on interface br-ex
    expect: clear
