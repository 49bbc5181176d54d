id: kubelet-checkpoint-stale
title: The kubelet's saved CPU or memory manager state no longer fits the node
component: node
severity: error
reach: node
explanation: >-
  The kubelet keeps its CPU and memory assignments in checkpoint files, cpu_manager_state and
  memory_manager_state. After a change of policy or hardware, or a write that was cut short, it
  cannot restore that state and exits at every start.
remediation: |
  On {{ hit.node }}, over SSH or the console, see what was saved:
  $ cat /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/memory_manager_state
  Drain the node, delete the file that the error names, and restart the kubelet, which writes a new one.
signature:
  pattern:
    - 'could not restore state from checkpoint'
    - '[Ii]nvalid state, please drain node and remove policy state file'
    - '\[memorymanager\] the expected machine state is different from the real one'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/allocation/state/state_checkpoint.go, text: 'could not restore state from checkpoint'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/memorymanager/policy_static.go, text: 'Invalid state, please drain node and remove policy state file'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/memorymanager/policy_static.go, text: '[memorymanager] the expected machine state is different from the real one'}
cases:
  - name: the policy was changed
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 kubelet[2200]: E0305 11:59:10.1 2200 kubelet.go:1466] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: configured policy static differs from state checkpoint policy none"
    expect: found
  - name: the state is restored
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubelet[2200]: I0305 11:59:10.1 2200 state_checkpoint.go:101] "State checkpoint: restored state from checkpoint"
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
