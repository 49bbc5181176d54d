id: two-node-peer-was-fenced
title: Pacemaker has fenced a node of the two-node cluster, or tried to
component: etcd
severity: warning
role: failure
explanation: >-
  Pacemaker lost contact with a node or could not stop a resource there, and asked its BMC to power it
  off or restart it. The other node ran etcd alone meanwhile. The reason is in the journals from just
  before.
remediation: |
  On the node that stayed up, as root, see what was done and why:
  $ pcs stonith history
  $ journalctl -u corosync -u pacemaker
signature:
  pattern: 'Pacemaker detected a recent fencing event'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Pacemaker detected a recent fencing event'}
cases:
  - name: a node was rebooted
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Pacemaker detected a recent fencing event: reboot of master-1 success
    expect: found
  - name: all is well
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Pacemaker cluster warnings cleared
    expect: clear
