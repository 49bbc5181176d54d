id: kubelet-selinux-type-unknown
title: A stale SELinux policy keeps the kubelet from being executed
component: node
severity: error
reach: node
explanation: >-
  The node's SELinux policy was changed locally, so the OS update kept it in place of the new one.
  The new kubelet is labelled kubelet_exec_t, a type that the old policy does not know, and systemd
  is denied when it tries to run it.
remediation: |
  On {{ hit.node }}, over SSH or the console, see that the policy differs from the OS's:
  $ ostree admin config-diff
  DANGER: restoring the OS's policy with `rsync -a /usr/etc/selinux/ /etc/selinux/` overwrites local policy changes, so note them first.
  Then run `semodule -B` and `systemctl restart kubelet`.
signature:
  pattern: 'Context system_u:object_r:kubelet_exec_t:s0 is not valid \(left unmapped\)'
  in: [{unit: kernel}]
  cleared_by: 'kubelet_exec_t:s0 became valid'
  quiet_after: never
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
bugs:
  - id: "okd-project/okd#1285"
    affects: {running: "4.10 || 4.11"}
    suspected_by: cluster.version == null || cluster.version.contains("okd")
  - {id: "okd-project/okd#1270", evidence: generic}
  - {id: OCPBUGS-595, evidence: generic}
cases:
  - name: the kubelet's type is unknown
    cluster: {version: 4.10.0-0.okd-2022-06-24-212905}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kernel: SELinux:  Context system_u:object_r:kubelet_exec_t:s0 is not valid (left unmapped).
    expect: found
    bugs: {"okd-project/okd#1285": confirmed}
  - name: another type is unknown
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: SELinux:  Context system_u:object_r:backup_exec_t:s0 is not valid (left unmapped).
    expect: clear
  - name: the node has become ready since
    cluster: {version: 4.10.0-0.okd-2022-06-24-212905}
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
  - name: on OpenShift
    cluster: {version: 4.10.20}
    files: *files
    expect: found
    bugs: {"okd-project/okd#1285": related}
