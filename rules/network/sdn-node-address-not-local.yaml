id: sdn-node-address-not-local
title: OpenShift SDN is given a node IP address that is on none of the node's interfaces
component: network
severity: error
explanation: >-
  The SDN pod looks for the interface that has the node's IP address, and finds none. The address
  changed, or the Node reports one that is only translated to it. The pod exits, and the node has no
  pod network.
remediation: |
  Compare the Node's address with the machine's:
  $ oc get node <node> -o wide
  $ oc debug node/<node> -- chroot /host ip -brief address
  Restore the address, or restart the kubelet so that it reports the current one, and delete the SDN pod.
signature:
  pattern: 'node IP "[^"]+" is not a local/private address'
  in: [{logs: openshift-sdn}]
only_if_failing: true
explains: [network-pod-down]
sources:
  - {repo: openshift/sdn, release: release-4.16, file: pkg/network/node/node.go, text: 'is not a local/private address'}
cases:
  - name: the address changed
    objects:
      - kind: Pod
        metadata: {name: sdn-1, namespace: openshift-sdn}
        status: {containerStatuses: [{name: sdn, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-sdn/sdn-1/sdn/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 cmd.go:106] Failed to initialize sdn: node IP "192.0.2.5" is not a local/private address (hostname "node-a")
    expect: found
  - name: it starts
    objects:
      - kind: Pod
        metadata: {name: sdn-1, namespace: openshift-sdn}
        status: {containerStatuses: [{name: sdn, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-sdn/sdn-1/sdn/previous: |
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 7 node.go:150] Initializing SDN node "node-a" (192.0.2.5)
    expect: clear
