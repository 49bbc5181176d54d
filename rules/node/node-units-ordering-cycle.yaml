id: node-units-ordering-cycle
title: systemd skipped a unit at boot to break an ordering cycle
component: node
severity: error
role: class
explanation: >-
  The node's units depend on each other in a circle, so systemd deleted one of the start jobs. That
  unit never ran, nor did what requires it. A custom unit or drop-in with wrong Before= or After=
  lines usually closes the cycle.
remediation: |
  On the node, over SSH, list the members of the cycle:
  $ journalctl -b --grep='ordering cycle|Found dependency on'
  Correct the custom unit among them, and reboot.
signature:
  pattern: 'Job \S+ deleted to break ordering cycle'
  in: [{unit: "*"}]
  unless: '/stop deleted'
only_if_failing: true
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/transaction.c, text: 'deleted to break ordering cycle'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: crio.service: Job kubelet.service/start deleted to break ordering cycle starting with crio.service/start
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: crio.service: Job kubelet.service/start deleted to break ordering cycle starting with crio.service/start
    expect: clear
