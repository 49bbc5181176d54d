id: node-service-environment-missing
title: A node's service cannot start, because its environment file is missing
component: node
severity: error
role: class
explanation: >-
  The unit requires an EnvironmentFile that does not exist, so systemd never runs its program.
  Another unit or a MachineConfig should have written that file.
remediation: |
  On the node, over SSH, see which files the unit reads, and which units failed before it:
  $ systemctl cat kubelet crio
  $ systemctl --failed
  Repair the unit that writes the file, or restore it from a healthy node.
signature:
  pattern: 'Failed to load environment files: No such file or directory'
  in: [{unit: "*"}]
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
explains: [node-service-failed, kubelet-dependency-failed, kubelet-restart-loop]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/execute.c, text: 'Failed to load environment files'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: kubelet.service: Failed to load environment files: No such file or directory
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: kubelet.service: Failed to load environment files: No such file or directory
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a crio[1500]: level=info msg="Started container"
        Mar 05 11:59:30 node-a kubenswrapper[1600]: "Fast updating node status as it just became ready"
    expect: clear
  - name: one line among many, on a node that is down
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    files:
      node.journal: |
        Mar 05 11:58:10 node-a kernel: Command line: root=UUID=1a2b rw
        Mar 05 11:58:20 node-a systemd[1]: Reached target Slice Units.
        Mar 05 11:58:30 node-a systemd[1]: Reached target Swaps.
        Mar 05 11:58:40 node-a systemd[1]: Reached target Path Units.
        Mar 05 11:58:50 node-a systemd[1]: Listening on udev Control Socket.
        Mar 05 11:59:00 node-a systemd[1]: kubelet.service: Failed to load environment files: No such file or directory
    expect: found
