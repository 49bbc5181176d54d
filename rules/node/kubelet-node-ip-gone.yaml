id: kubelet-node-ip-gone
title: A node no longer has the IP address that its kubelet is set to use
component: node
severity: error
reach: node
explanation: >-
  The kubelet is given its node IP at boot, and that address is on none of the machine's interfaces.
  The address has changed since, as after a new DHCP lease. The Node keeps the old one, so the API
  server and other nodes cannot reach it.
remediation: |
  On {{ hit.node }}, over SSH or the console, compare the setting with the interfaces:
  $ cat /etc/systemd/system/kubelet.service.d/20-nodenet.conf
  $ ip -brief address
  Give the machine {{ hit.captures.address }} back, with a reservation or a static address. A worker may instead keep its new address: reboot it, and approve its serving CSR.
signature:
  pattern: 'node IP: "(?<address>[^"]+)" not found in the host''s network interfaces'
  in: [{unit: kubelet}]
  at_least: 2
inputs:
  nodes: {objects: Node}
when: hit.active
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready() && n.condition("Ready").lastTransitionTime > hit.last_seen)
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'node IP: %q not found in the host''s network interfaces'}
cases:
  - name: the lease changed
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to validate nodeIP: node IP: "192.0.2.44" not found in the host's network interfaces
        Mar 05 11:59:15 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to validate nodeIP: node IP: "192.0.2.44" not found in the host's network interfaces
    expect: found
    says: '192.0.2.44'
  - name: the address is moving to the bridge
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to validate nodeIP: node IP: "192.0.2.44" not found in the host's network interfaces
    expect: clear
  - name: the address came late at boot
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:56:00Z"}]}}
    files:
      node.journal: |
        Mar 05 11:55:00 node-a kubenswrapper[7]: failed to validate nodeIP: node IP: "192.0.2.5" not found in the host's network interfaces
        Mar 05 11:55:05 node-a kubenswrapper[7]: failed to validate nodeIP: node IP: "192.0.2.5" not found in the host's network interfaces
    expect: recovered
  - name: it stopped hours ago
    at: "2024-03-05T14:00:00Z"
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to validate nodeIP: node IP: "192.0.2.44" not found in the host's network interfaces
        Mar 05 11:59:15 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to validate nodeIP: node IP: "192.0.2.44" not found in the host's network interfaces
        Mar 05 13:59:00 worker-0 hyperkube[2200]: SyncLoop UPDATE
    expect: clear
