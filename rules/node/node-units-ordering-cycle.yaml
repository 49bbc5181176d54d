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
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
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
        Mar 05 11:59:00 node-a systemd[1]: crio.service: Job kubelet.service/start deleted to break ordering cycle starting with crio.service/start
    expect: found
