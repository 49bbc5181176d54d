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
only_if_failing: true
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
    expect: clear
