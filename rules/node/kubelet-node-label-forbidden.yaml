id: kubelet-node-label-forbidden
title: The kubelet is given a node label that it may not set
component: node
severity: error
reach: node
explanation: >-
  A kubelet may not give its own node labels under kubernetes.io or k8s.io, such as
  node-role.kubernetes.io/infra, outside a short allowed list. It finds one in --node-labels, and
  exits.
remediation: |
  On the node, over SSH or the console, find the flag:
  $ systemctl cat kubelet
  Remove the label from the unit, and from the MachineConfig that wrote it. Set it in the MachineSet's template or with `oc label node` instead.
signature:
  pattern: 'unknown ''kubernetes\.io'' or ''k8s\.io'' labels specified with --node-labels'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
only_if_failing: true
explains: [kubelet-setting-rejected]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/options/options.go, text: 'unknown ''kubernetes.io'' or ''k8s.io'' labels specified with --node-labels'}
cases:
  - name: a role label
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/infra]"
    expect: found
  - name: the flag is only logged
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --node-labels="node.openshift.io/os_id=rhcos"
    expect: clear
