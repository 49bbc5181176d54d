id: ovn-bridge-has-no-uplink
title: OVN-Kubernetes cannot tell which port of a node's br-ex bridge is the uplink
component: network
severity: error
explanation: >-
  The gateway bridge must have exactly one physical interface as a port, or name its uplink. It has
  none or several, so ovnkube-node cannot set up the gateway and exits.
remediation: |
  See the bridge's ports, and their NetworkManager profiles:
  $ oc debug node/<node> -- chroot /host ovs-vsctl show
  $ oc debug node/<node> -- chroot /host nmcli connection show
  Remove the profile or network policy that took the interface from br-ex or added a second one, and reboot the node.
signature:
  pattern: 'failed to get the bridge-uplink for the bridge '
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
explains: [network-pod-down]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/util/nicstobridge.go, text: 'failed to get the bridge-uplink for the bridge'}
cases:
  - name: no port is physical
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] failed to get the bridge-uplink for the bridge "br-ex":, stderr: "ovs-vsctl: no key bridge-uplink in Bridge record br-ex column external_ids", error: exit status 1
    expect: found
  - name: there is no bridge
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] error looking up gw interface: "br-ex", error: Link not found
    expect: clear
