id: cni-dhcp-daemon-missing
title: An additional network uses DHCP, and the CNI DHCP daemon does not run on the node
component: network
severity: error
role: class
explanation: >-
  The dhcp IPAM plugin asks a daemon on the node for leases, and cannot connect to its socket. The
  network operator deploys that daemon only if a network in its own configuration uses DHCP.
remediation: |
  See whether it is deployed:
  $ oc -n openshift-multus get daemonsets
  Add a network with the IPAM type dhcp to spec.additionalNetworks of network.operator/cluster.
signature:
  pattern: 'error dialing DHCP daemon: '
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/ipam/dhcp/main.go, text: 'error dialing DHCP daemon'}
cases:
  - name: no socket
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
        message: 'Failed to create pod sandbox: error adding container to network "net1": error dialing DHCP daemon: dial unix /run/cni/dhcp.sock: connect: no such file or directory'
    expect: found
  - name: the server is silent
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
        message: 'Failed to create pod sandbox: error adding container to network "net1": error calling DHCP.Allocate: no more tries'
    expect: clear
