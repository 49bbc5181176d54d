id: ovn-gateway-families-on-different-interfaces
title: A node's IPv4 and IPv6 default routes use different interfaces
component: network
severity: error
explanation: >-
  On a dual-stack cluster, OVN-Kubernetes sends both IP families through one gateway interface. This
  node has its two default routes on different ones, so ovnkube-node exits at start and the node has
  no pod network.
remediation: |
  Compare the default routes:
  $ oc debug node/{{ hit.node }} -- chroot /host sh -c 'ip -4 route show default; ip -6 route show default'
  Put both on the interface behind br-ex, in the node's NetworkManager profiles, and reboot the node.
signature:
  pattern: 'multiple gateway interfaces detected'
  in: [{logs: openshift-ovn-kubernetes}]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/helper_linux.go, text: "multiple gateway interfaces detected: '%s' '%s'"}
cases:
  - name: IPv6 leaves by a second card
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 ovnkube.go:136] failed to start node network controller: multiple gateway interfaces detected: 'br-ex' 'ens4'
    expect: found
  - name: one interface is found
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z Found default gateway interface br-ex 192.0.2.1
    expect: clear
