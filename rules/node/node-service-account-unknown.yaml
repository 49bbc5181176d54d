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
only_if_failing: true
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
    expect: clear
