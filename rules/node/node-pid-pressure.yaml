id: node-pid-pressure
title: A node is running out of process ids
component: node
severity: error
reach: node
explanation: >-
  So many processes and threads run on the node that few process ids are left. Under PIDPressure the
  kubelet evicts pods and admits no new ones, and anything that forks can fail.
remediation: |
  See which process holds the threads:
  $ oc debug node/{{ name }} -- chroot /host ps -eo nlwp,pid,ppid,stat,comm --sort=-nlwp
  Restart the pod that leaks them, and cap it with podPidsLimit in a KubeletConfig.
inputs:
  nodes: {objects: Node}
  pods: {objects: Pod}
  evictions:
    pattern:
      - 'The node was low on resource: \[?(pids)'
      - 'The node had condition: \[[^\]]*PIDPressure'
      - 'must evict pod\(s\) to reclaim.*(pids)'
    in: [{kind: Pod, source: event}, {unit: kubelet}]
for_each: {name: '(nodes.map(n, n.metadata.name) + evictions.seen().filter(h, h.node != null).map(h, h.node)).distinct()'}
let:
  node: nodes.named(name).seen().first()
  pressure: node.condition("PIDPressure")
  lately: evictions.seen().filter(h, h.active && h.node == name)
  # Evicted pods stay listed for months, so they count only while they are new.
  evicted: pods.on(name).seen().filter(p, p.status.reason == "Evicted" && p.status.message.matches("PIDPressure|low on resource.{2,3}(pids)"))
when: node.is("PIDPressure") || lately.size() > 0 || evicted.exists(p, age(p.metadata.creationTimestamp) < duration("30m"))
severity_when:
  warning: node.is_not("PIDPressure")
message: >-
  Node {{ name }} {{ node.is("PIDPressure") ? "has had PIDPressure " + for_how_long(pressure) : "was lately under PIDPressure" }}{{
  evicted.size() > 0 ? "; pods evicted from it: " + string(evicted.size()) : "" }}
subjects: '"Node/" + name'
evidence: ['node.is("PIDPressure") ? pressure : null', lately, evicted.first().status.message]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node was low on resource:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node had condition:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/eviction_manager.go, text: 'must evict pod(s) to reclaim'}
cases:
  - name: the condition and an evicted pod
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: PIDPressure, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'kubelet has insufficient PID available'}]}
      - &evicted {kind: Pod, metadata: {name: app-1, namespace: shop, creationTimestamp: "2024-02-01T00:00:00Z"}, spec: {nodeName: node-a}, status: {phase: Failed, reason: Evicted, message: "The node was low on resource: pids."}}
    expect: found
    severity: error
    says: "evicted from it: 1"
  - name: only the journal
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 eviction_manager.go:1] "Eviction manager: must evict pod(s) to reclaim" resourceName="pids"
    expect: found
  - name: an eviction of long ago
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: PIDPressure, status: "False", lastTransitionTime: "2024-03-05T01:00:00Z", message: 'kubelet has sufficient PID available'}]}
      - *evicted
    expect: clear
  - name: the evictions have relieved it
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: PIDPressure, status: "False"}]}}]
    files: *files
    expect: found
    severity: warning
