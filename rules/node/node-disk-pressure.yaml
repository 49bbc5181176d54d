id: node-disk-pressure
title: A node is low on disk space, and evicts its pods
component: node
severity: error
reach: node
explanation: >-
  Free space or inodes on the file system that holds images, logs and ephemeral storage fell below
  the kubelet's eviction threshold. Under DiskPressure the kubelet deletes unused images, evicts
  pods and admits no new ones.
remediation: |
  See what fills the disk:
  $ oc debug node/{{ name }} -- chroot /host df -h /var
  $ oc debug node/{{ name }} -- chroot /host du -xh --max-depth=3 --threshold=1G /var
  Stop the pod or log that grows, and give it an ephemeral-storage limit, or enlarge the disk. `crictl rmi --prune` on the node frees unused images.
inputs:
  nodes: {objects: Node}
  pods: {objects: Pod}
  evictions:
    pattern:
      - 'The node was low on resource: \[?(ephemeral-storage|inodes|imagefs|nodefs)'
      - 'The node had condition: \[[^\]]*DiskPressure'
      - 'must evict pod\(s\) to reclaim.*(ephemeral-storage|inodes|imagefs|nodefs)'
    in: [{kind: Pod, source: event}, {unit: kubelet}]
for_each: {name: '(nodes.map(n, n.metadata.name) + evictions.seen().filter(h, h.node != null).map(h, h.node)).distinct()'}
let:
  node: nodes.named(name).seen().first()
  pressure: node.condition("DiskPressure")
  lately: evictions.seen().filter(h, h.active && h.node == name)
  # Evicted pods stay listed for months, so they count only while they are new.
  evicted: pods.on(name).seen().filter(p, p.status.reason == "Evicted" && p.status.message.matches("DiskPressure|low on resource.{2,3}(ephemeral-storage|inodes|imagefs|nodefs)"))
when: node.is("DiskPressure") || lately.size() > 0 || evicted.exists(p, age(p.metadata.creationTimestamp) < duration("30m"))
severity_when:
  warning: node.is_not("DiskPressure")
message: >-
  Node {{ name }} {{ node.is("DiskPressure") ? "has had DiskPressure " + for_how_long(pressure) : "was lately under DiskPressure" }}{{
  evicted.size() > 0 ? "; pods evicted from it: " + string(evicted.size()) : "" }}
subjects: '"Node/" + name'
evidence: ['node.is("DiskPressure") ? pressure : null', lately, evicted.first().status.message]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node was low on resource:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'The node had condition:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/eviction/eviction_manager.go, text: 'must evict pod(s) to reclaim'}
cases:
  - name: the condition and an evicted pod
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: DiskPressure, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'kubelet has disk pressure'}]}
      - &evicted {kind: Pod, metadata: {name: app-1, namespace: shop, creationTimestamp: "2024-02-01T00:00:00Z"}, spec: {nodeName: node-a}, status: {phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage."}}
    expect: found
    severity: error
    says: "evicted from it: 1"
  - name: only the journal
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 eviction_manager.go:1] "Eviction manager: must evict pod(s) to reclaim" resourceName="ephemeral-storage"
    expect: found
  - name: an eviction of long ago
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: DiskPressure, status: "False", lastTransitionTime: "2024-03-05T01:00:00Z", message: 'kubelet has no disk pressure'}]}
      - *evicted
    expect: clear
  - name: the evictions have relieved it
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: DiskPressure, status: "False"}]}}]
    files: *files
    expect: found
    severity: warning
