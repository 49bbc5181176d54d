id: pod-addresses-exhausted
title: A node has no pod IP addresses left
component: network
severity: error
role: class
explanation: >-
  Each node hands out pod addresses from its own subnet, and every address in it is reserved. No
  further pod can start on the node. If it runs far fewer pods than the subnet holds, the rest are
  leaked reservations of pods that are gone.
remediation: |
  Count the node's pods, and compare with the size of the range in the message:
  $ oc get pods -A --field-selector spec.nodeName={{ hit.node }}
  If they match, move pods away or add nodes. If not, drain the node, empty /var/lib/cni/networks on it, and reboot it.
signature:
  pattern: 'no IP addresses available in range set'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}, {logs: openshift-sdn}]
inputs:
  nodes: {objects: Node}
severity_when:
  warning: hit.source == "log" && hit.count == 1 && nodes.named(hit.node).seen().exists(n, n.ready())
culprit: hit.node
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
bugs:
  - id: BZ-1787635
    affects: {running: "4.2 || 4.3"}
    fixed_in: [4.2.18, 4.3.0-rc.3]
    suspected_by: cluster.network_type == "OpenShiftSDN" && (cluster.version.in_range("4.2") || cluster.target_version.in_range("4.2 || 4.3"))
    # A must-gather lacks the users' pods, so it cannot tell a leak from a full subnet.
    evidence: derived
    to_confirm: Count the pods on the node. With this bug there are far fewer than reservations in /var/lib/cni/networks/openshift-sdn.
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/ipam/host-local/backend/allocator/allocator.go, text: 'no IP addresses available in range set'}
cases:
  - name: after the reboots of an update from 4.2
    cluster: {version: 4.2.10, target: 4.3.0-rc.0, network_type: OpenShiftSDN}
    files: &files
      node.journal: &full |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to run CNI IPAM ADD: failed to allocate for range 0: no IP addresses available in range set: 192.0.2.1-192.0.2.254
    expect: found
    bugs: {BZ-1787635: suspected}
  - name: a later release has simply run out
    cluster: {version: 4.12.10, network_type: OpenShiftSDN}
    files: {node.journal: *full}
    expect: found
    bugs: {BZ-1787635: related}
  - name: another allocation error
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to allocate for range 0: 192.0.2.7 has been allocated to 1a2b, duplicate allocation is not allowed
    expect: clear
  - name: one sandbox had to wait for an address
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 05 11:58:00 node-a hyperkube[7]: failed to allocate for range 0: no IP addresses available in range set: 192.0.2.1-192.0.2.254
    expect: found
    severity: warning
  - name: OVN-Kubernetes does not leak them so
    cluster: {version: 4.2.10, target: 4.3.0-rc.0, network_type: OVNKubernetes}
    files: *files
    expect: found
    bugs: {BZ-1787635: related}
