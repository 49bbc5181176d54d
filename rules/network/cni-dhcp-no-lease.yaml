id: cni-dhcp-no-lease
title: A pod gets no DHCP lease on an additional network
component: network
severity: error
role: class
explanation: >-
  The CNI DHCP daemon asked for a lease on the pod's extra interface until it ran out of tries. No
  DHCP server answers on that network, or the switch drops frames from the pod's own MAC address.
remediation: |
  Read the network's interface and VLAN:
  $ oc get network-attachment-definitions -A -o yaml
  Make a DHCP server reachable there. On virtual machines, let the port group pass other MAC addresses.
signature:
  pattern: 'DHCP\.Allocate: no more tries'
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/ipam/dhcp/daemon.go, text: 'no more tries'}
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/ipam/dhcp/main.go, text: 'DHCP.Allocate'}
cases:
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
    expect: found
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
        message: 'Failed to create pod sandbox: error adding container to network "net1": error dialing DHCP daemon: connect: no such file or directory'
    expect: clear
