id: node-service-account-unknown
title: A node's service cannot start, because its user or group does not exist
component: node
severity: error
role: class
explanation: >-
  A unit runs as, or gives its files to, a user or group that is missing from the node's passwd and
  group files. An OS update dropped the account, or a locally changed /etc/passwd or /etc/group
  hides the new one.
remediation: |
  On the node, over SSH, compare the account in /etc with the image's:
  $ grep <name> /etc/passwd /etc/group /usr/lib/passwd /usr/lib/group
  Add it with systemd-sysusers or groupadd -r, and reboot.
signature:
  pattern:
    - '(?:chown|chgrp|install): invalid (?:user|group|spec)'
    - 'Failed to determine (?:user|group) credentials: '
    - '\(\w+\): (?:user \S+ not found|invalid --user option|group \S+ not found)'
  in: [{unit: "*"}]
inputs:
  nodes: {objects: Node}
# It is logged once in a boot, so one line is enough on a node that is down.
when: hit.trouble() != "none" || (hit.active && nodes.named(hit.node).seen().exists(n, !n.ready()))
explains: [node-service-failed, kubelet-dependency-failed]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/execute.c, text: 'Failed to determine user credentials'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: lib/daemon-unix.c, text: 'user %s not found'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a chown[1188]: /usr/bin/chown: invalid group: 'openvswitch:hugetlbfs'
    expect: found
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a chown[1188]: /usr/bin/chown: invalid group: 'openvswitch:hugetlbfs'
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
        Mar 05 11:59:00 node-a chown[1188]: /usr/bin/chown: invalid group: 'openvswitch:hugetlbfs'
    expect: found
