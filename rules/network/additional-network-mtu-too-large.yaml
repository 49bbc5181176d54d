id: additional-network-mtu-too-large
title: An additional network's MTU is larger than that of the node's interface
component: network
severity: error
role: class
explanation: >-
  A macvlan or VLAN interface cannot have a larger MTU than the interface that it is on, so the
  pod's network is not created.
remediation: |
  Compare the two:
  $ oc get network-attachment-definitions -A -o yaml
  $ oc debug node/<node> -- chroot /host ip link
  Lower the network's mtu, or raise that of the node's interface.
signature:
  pattern: 'invalid MTU \d+, must be \[0, master MTU'
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/main/macvlan/macvlan.go, text: 'invalid MTU %d, must be [0, master MTU(%d)]'}
cases:
  - name: jumbo frames
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": invalid MTU 9000, must be [0, master MTU(1500)]'
    expect: found
  - name: no such interface
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": Link not found'
    expect: clear
