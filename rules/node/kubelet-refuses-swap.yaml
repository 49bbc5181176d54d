id: kubelet-refuses-swap
title: The kubelet does not start because swap is on
component: node
severity: error
reach: node
explanation: >-
  The kubelet exits at its start when the node has active swap, unless failSwapOn is false. A swap
  partition or a zram device was enabled on this node.
remediation: |
  On {{ hit.node }}, over SSH or the console, see what provides it:
  $ swapon --show
  Run `swapoff -a`, and remove the entry from /etc/fstab or the zram-generator configuration so that it does not return at the next boot.
signature:
  pattern: 'unning with swap on is not supported'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/container_manager_linux.go, text: 'with swap on is not supported'}
cases:
  - name: zram is active
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 kubelet[2200]: E0305 11:59:10.1 2200 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap!"
    expect: found
  - name: swap is allowed
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubelet[2200]: I0305 11:59:10.1 2200 swap_util.go:113] "Swap is on" /proc/swaps contents="/dev/zram0"
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
