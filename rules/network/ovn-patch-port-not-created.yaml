id: ovn-patch-port-not-created
title: ovn-controller has not created the patch port between a node's bridges
component: network
severity: error
role: failure
explanation: >-
  ovnkube-node waits for ovn-controller to connect br-int to br-ex, and gives up. ovn-controller is
  not running, is not connected to the southbound database, or finds no gateway for this node in it.
remediation: |
  Read ovn-controller's log, and see the bridges:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c ovn-controller --tail=100
  $ oc debug node/<node> -- chroot /host ovs-vsctl show
  Fix what it reports. ovnkube-node retries by itself.
signature:
  pattern: 'failed while waiting on patch port "[^"]+" to be created by ovn-controller'
  in: [{namespace: openshift-ovn-kubernetes, source: last_words}]
only_if_failing: true
explains: [network-pod-down]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/bridgeconfig/bridgeconfig.go, text: 'failed while waiting on patch port %q to be created by ovn-controller'}
cases:
  - name: the wait ends
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] failed while waiting on patch port "patch-br-ex_node-a-to-br-int" to be created by ovn-controller and while getting ofport
    expect: found
  - name: there is no bridge
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] error looking up gw interface: "br-ex"
    expect: clear
