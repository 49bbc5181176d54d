id: node-memory-pressure
title: A node is low on memory, and evicts its pods
component: node
severity: error
reach: node
explanation: >-
  Available memory on the node fell below the kubelet's eviction threshold. Under MemoryPressure the
  kubelet evicts the pods that most exceed their requests, and turns away those that have none.
remediation: |
  See what uses the memory, and what was requested:
  $ oc adm top pods -A --sort-by=memory
  $ oc describe node {{ name }}
  Give the largest users requests and limits that match their use, move them, or add memory. If system services are the users, raise systemReserved.
inputs:
  nodes: {objects: Node}
  pods: {objects: Pod}
  evictions:
    pattern:
      - 'The node was low on resource: \[?(memory)'
      - 'The node had condition: \[[^\]]*MemoryPressure'
      - 'must evict pod\(s\) to reclaim.*(memory)'
    in: [{kind: Pod, source: event}, {unit: kubelet}]
for_each: {name: '(nodes.map(n, n.metadata.name) + evictions.seen().filter(h, h.node != null).map(h, h.node)).distinct()'}
let:
  node: nodes.named(name).seen().first()
  pressure: node.condition("MemoryPressure")
  lately: evictions.seen().filter(h, h.active && h.node == name)
  # Evicted pods stay listed for months, so they count only while they are new.
  evicted: pods.on(name).seen().filter(p, p.status.reason == "Evicted" && p.status.message.matches("MemoryPressure|low on resource.{2,3}(memory)"))
when: node.is("MemoryPressure") || lately.size() > 0 || evicted.exists(p, age(p.metadata.creationTimestamp) < duration("30m"))
severity_when:
  warning: node.is_not("MemoryPressure")
message: >-
  Node {{ name }} {{ node.is("MemoryPressure") ? "has had MemoryPressure " + for_how_long(pressure) : "was lately under MemoryPressure" }}{{
  evicted.size() > 0 ? "; pods evicted from it: " + string(evicted.size()) : "" }}
subjects: '"Node/" + name'
evidence: ['node.is("MemoryPressure") ? pressure : null', lately, evicted.first().status.message]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node was low on resource:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node had condition:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/eviction_manager.go, text: 'must evict pod(s) to reclaim'}
cases:
  - name: the condition and an evicted pod
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: MemoryPressure, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'kubelet has insufficient memory available'}]}
      - &evicted {kind: Pod, metadata: {name: app-1, namespace: shop, creationTimestamp: "2024-02-01T00:00:00Z"}, spec: {nodeName: node-a}, status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}}
    expect: found
    severity: error
    says: "evicted from it: 1"
  - name: only the journal
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 eviction_manager.go:1] "Eviction manager: must evict pod(s) to reclaim" resourceName="memory"
    expect: found
  - name: an eviction of long ago
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: MemoryPressure, status: "False", lastTransitionTime: "2024-03-05T01:00:00Z", message: 'kubelet has sufficient memory available'}]}
      - *evicted
    expect: clear
  - name: the evictions have relieved it
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: MemoryPressure, status: "False"}]}}]
    files: *files
    expect: found
    severity: warning
