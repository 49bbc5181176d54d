id: ovn-gateway-interface-missing
title: OVN-Kubernetes finds no gateway bridge or default route on a node
component: network
severity: error
role: class
reach: node
explanation: >-
  ovnkube-node sends traffic out through the bridge br-ex, which the ovs-configuration service
  builds at boot from the interface with the default route. That bridge, its address or the default
  gateway is missing, so the pod exits and the node has no pod network.
remediation: |
  Look at the node's routes, and at what the service did:
  $ oc debug node/{{ hit.node }} -- chroot /host sh -c 'ip route; ip -brief address'
  $ oc adm node-logs {{ hit.node }} -u ovs-configuration --tail=200
  Give the main interface an address and a default route for each IP family of the cluster, even on an isolated network, and reboot the node.
signature:
  pattern:
    - 'failed to get default gateway interface'
    - 'error looking up gw interface'
    - 'unable to find default gateway and none provided'
    - '[Ff]ailed to (?:get|lookup|find) .*br-ex.*(?:Link not found|no such network interface)'
    - 'no bridge named br-ex'
  in: [{logs: openshift-ovn-kubernetes}]
let:
  pod: hit.object()
# A pod that is starting says this too, and then gets past it.
when: hit.active && (pod == null || pod.trouble() != "none")
severity_when: {warning: pod != null && pod.trouble() == "warning"}
explained_by: [configure-ovs-*]
explains: [node-cni-not-configured]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/helper_linux.go, text: 'error looking up gw interface'}
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/gateway_init.go, text: 'unable to find default gateway and none provided'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: utilities/ovs-vsctl.c, text: 'no bridge named'}
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/vendor/github.com/vishvananda/netlink/link_linux.go, text: 'Link not found'}
cases:
  - name: the node has no default route
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-node, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-node: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 ovnkube.go:130] failed to get default gateway interface
    expect: found
  - name: the bridge came a moment later
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-node: |
        2024-03-05T11:59:00.000000000Z ovs-vsctl: no bridge named br-ex
    expect: clear
  - name: the pod has only begun to crash, in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:55:00Z"}], containerStatuses: [{name: ovnkube-node, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: *logs
    expect: found
    severity: warning
