id: node-out-of-memory
title: The kernel kills processes because a node is out of memory
component: node
severity: error
reach: node
explanation: >-
  The whole node ran out of memory, and not one container against its limit, so the kernel's OOM
  killer chose processes to kill. Memory ran out faster than the kubelet could evict pods. A node in
  that state also stalls, and can stop reporting.
remediation: |
  See what was killed, and what uses the memory:
  $ oc adm node-logs {{ hit.node }} --grep='Out of memory'
  $ oc adm top pods -A --sort-by=memory
  Set memory limits on the largest users, raise systemReserved, or give the node more memory.
signature:
  pattern: ['Out of memory: Kill(ed)? process', 'System OOM encountered']
  in: [{unit: kernel}, {kind: Node, source: event}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  # The kernel's ring buffer has no dates, and may reach back months.
  info: is_ready && hit.last_seen == null
  warning: is_ready
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/oom/oom_watcher_linux.go, text: 'System OOM encountered'}
cases:
  - name: the node's memory is gone
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kernel: Out of memory: Killed process 4100 (java) total-vm:9000000kB
    expect: found
    says: java
  - name: a container reaches its own limit
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: Memory cgroup out of memory: Killed process 4100 (java) total-vm:9000000kB
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: found
    severity: warning
  - name: an undated line on a ready node
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      nodes/node-a/dmesg: |
        [ 4100.123456] Out of memory: Killed process 4100 (java) total-vm:9000000kB
    expect: found
    severity: info
