id: additional-network-interface-busy
title: An additional network's master interface is already taken
component: network
severity: error
role: class
explanation: >-
  The kernel refuses a macvlan or ipvlan on this interface as busy. It is a port of a bridge or
  bond, as the main interface is of br-ex, or already carries the other of those two kinds.
remediation: |
  Read the network's master, and see what that interface belongs to:
  $ oc get network-attachment-definitions -A -o yaml
  $ oc debug node/<node> -- chroot /host ip -d link
  Name the bridge or bond as master, or another interface.
signature:
  pattern: 'failed to create (?:mac|ip)vlan: device or resource busy'
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/main/macvlan/macvlan.go, text: 'failed to create macvlan'}
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/main/ipvlan/ipvlan.go, text: 'failed to create ipvlan'}
cases:
  - name: a port of br-ex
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
        message: 'Failed to create pod sandbox: error adding container to network "net1": failed to create macvlan: device or resource busy'
    expect: found
  - name: another error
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
        message: 'Failed to create pod sandbox: error adding container to network "net1": failed to create macvlan: invalid argument'
    expect: clear
