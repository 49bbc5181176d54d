id: node-nfs-server-silent
title: An NFS server has stopped answering a node
component: node
severity: error
explanation: >-
  The kernel keeps waiting for an NFS server that is not responding. Every process that touches a
  hard mount of it hangs, so pods there stall and cannot terminate.
remediation: |
  From the node, see whether the server answers:
  $ rpcinfo -T tcp <server> nfs
  Restore the server or the path to it. If it is gone for good, reboot the node to free its mounts.
signature:
  pattern: 'nfs: server \S+ not responding'
  in: [{unit: kernel}]
  cleared_by: 'nfs: server \S+ OK'
  at_least: 3
only_if_failing: true
when: hit.last_seen != null
sources:
  - {repo: gregkh/linux, release: v6.1.195, file: net/sunrpc/clnt.c, text: 'server %s not responding'}
cases:
  - name: a node's journal has it
    files:
      node.journal: |
        Mar 05 11:57:00 node-a kernel: nfs: server nas.example.com not responding, timed out
        Mar 05 11:58:00 node-a kernel: nfs: server nas.example.com not responding, timed out
        Mar 05 11:59:00 node-a kernel: nfs: server nas.example.com not responding, timed out
    expect: found
  - name: the lines have no dates
    files:
      nodes/node-a/dmesg: |
        [ 4100.123456] nfs: server nas.example.com not responding, timed out
        [ 4101.123456] nfs: server nas.example.com not responding, timed out
        [ 4102.123456] nfs: server nas.example.com not responding, timed out
    expect: clear
  - name: it happened once
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kernel: nfs: server nas.example.com not responding, timed out
    expect: clear
