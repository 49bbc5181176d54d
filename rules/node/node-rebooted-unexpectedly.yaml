id: node-rebooted-unexpectedly
title: A node rebooted without an update asking for it
component: node
severity: warning
role: failure
explanation: >-
  The node has a new boot id, or found its journal not shut down cleanly, while no machine config
  was being rolled out. Its pods were stopped without a drain. Unless someone rebooted it, the end
  of the previous boot's journal shows whether the kernel crashed or the power went.
remediation: |
  Read how the previous boot ended, and look for a crash dump:
  $ oc adm node-logs {{ hit.node }} --boot=-1 --tail=100
  $ oc debug node/{{ hit.node }} -- chroot /host ls /var/crash
  If the journal simply stops, look in the event log of the hypervisor, cloud or BMC.
applies: '!cluster.installing'
signature:
  pattern: ['has been rebooted, boot id', 'system\.journal corrupted or uncleanly shut down', 'Kernel panic - not syncing']
  in: [{kind: Node, source: event}, {unit: systemd-journald}, {unit: kernel}]
  quiet_after: 1h
inputs:
  pools: {objects: MachineConfigPool}
  nodes: {objects: Node}
let:
  # A new node reboots once, into the cluster's OS image.
  is_new: nodes.named(hit.node).seen().exists(n, !lasted(n.metadata.creationTimestamp, "90m"))
when: hit.source == "log" || (!cluster.changing && !is_new && pools.all(p, lasted(p.condition("Updated"), "90m")))
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/nodestatus/setters.go, text: 'has been rebooted, boot id'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/journal/managed-journal-file.c, text: 'corrupted or uncleanly shut down'}
cases:
  - name: a reboot while the pools are at rest
    objects:
      - &node {kind: Node, metadata: {name: node-a, creationTimestamp: "2024-01-01T00:00:00Z"}}
      - &pool {kind: MachineConfigPool, metadata: {name: worker}, status: {conditions: [{type: Updated, status: "True", lastTransitionTime: "2024-03-01T00:00:00Z"}]}}
      - &event
        kind: Event
        metadata: {name: node-a.1, namespace: default}
        involvedObject: {kind: Node, name: node-a}
        type: Warning
        lastTimestamp: "2024-03-05T11:40:00Z"
        message: "Node node-a has been rebooted, boot id: 1a"
    expect: found
  - name: the pool has just rolled out a config
    objects:
      - {kind: MachineConfigPool, metadata: {name: worker}, status: {conditions: [{type: Updated, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z"}]}}
      - *event
    expect: clear
  - name: the pools were not collected
    objects:
      - *event
    expect: not_checked
  - name: in an install
    objects:
      - *node
      - *pool
      - *event
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: not_applicable
