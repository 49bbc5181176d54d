id: ovn-chassis-id-changed
title: A node's OVN chassis ID differs from the one recorded on its Node
component: network
severity: error
explanation: >-
  The Open vSwitch system ID on the machine is new, as after a reinstall under the same name, and
  the Node still has the old one in k8s.ovn.org/node-chassis-id. That annotation may not be changed,
  so ovnkube-node exits.
remediation: |
  Compare the two:
  $ oc get node <node> -o yaml | grep node-chassis-id
  $ oc debug node/<node> -- chroot /host cat /etc/openvswitch/system-id.conf
  Drain the node, delete its Node object, and reboot it so that it registers again. Its labels must then be set anew.
signature:
  pattern: 'node-chassis-id cannot be changed once set'
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
explains: [network-pod-down, webhook-denies-platform]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/ovnwebhook/nodeadmission.go, text: 'cannot be changed once set'}
cases:
  - name: a reinstalled node
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] admission webhook "node.network-node-identity.openshift.io" denied the request: k8s.ovn.org/node-chassis-id cannot be changed once set
    expect: found
  - name: it is not set yet
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] k8s.ovn.org/node-chassis-id annotation not found for node node-a
    expect: clear
