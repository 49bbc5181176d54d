id: ovs-database-corrupt
title: A node's Open vSwitch database is corrupt
component: network
severity: error
reach: node
explanation: >-
  ovsdb-server cannot read /etc/openvswitch/conf.db, as happens after a power loss or a full disk.
  Open vSwitch does not start, so the node has no pod network, and with br-ex no network at all.
remediation: |
  On the node, over SSH or the console, confirm it:
  $ journalctl -b -u ovsdb-server --no-pager -n 50
  DANGER: bridges and ports that were added by hand are only in this file.
  Move conf.db aside and reboot the node, which builds its bridges again.
signature:
  pattern: '(?:ovsdb|syntax|I/O) error: \S*/conf\.db: (?:.*(?:cannot identify file type|unexpected file format)|unexpected end of file)'
  in: [{unit: "*"}, {logs: openshift-sdn}]
only_if_failing: true
explains: [ovs-not-running, configure-ovs-failed, node-service-failed, kubelet-dependency-failed]
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'cannot identify file type'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/log.c, text: 'unexpected file format'}
cases:
  - name: it is zeroed
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ovs-ctl[7]: ovsdb-tool: ovsdb error: /etc/openvswitch/conf.db: cannot identify file type
    expect: found
  - name: a first boot
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ovs-ctl[7]: /etc/openvswitch/conf.db does not exist ... (warning).
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
