id: two-node-fencing-at-risk
title: A fencing agent of the two-node cluster is not managed by Pacemaker
component: etcd
severity: warning
role: failure
explanation: >-
  The agent that would power this node off still runs, but Pacemaker would not restart it after a
  failure. Fencing works now, and is at risk.
remediation: |
  On a control-plane node, as root, see the agents' state:
  $ pcs stonith status
  Put the unmanaged one back under Pacemaker's control, or end the maintenance mode that is on.
signature:
  pattern: 'fencing at risk \(agent running but not managed for recovery\)'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'fencing at risk (agent running but not managed for recovery)'}
cases:
  - name: it is unmanaged
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Pacemaker warning: master-1: fencing at risk (agent running but not managed for recovery)
    expect: found
  - name: all is well
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Pacemaker cluster warnings cleared
    expect: clear
