id: two-node-peer-unclean
title: Pacemaker cannot confirm that a lost node has been fenced
component: etcd
severity: error
role: failure
explanation: >-
  Pacemaker lost contact with a node and marks it unclean until fencing has powered it off. The
  surviving node does not take etcd over before then, since both might otherwise write.
remediation: |
  On the surviving node, as root, see why fencing has not succeeded:
  $ pcs stonith status
  $ pcs stonith history
  Restore access to the lost node's BMC, and fencing completes.
  DANGER: `pcs stonith confirm` tells Pacemaker that the node is off. If it still runs, etcd's data splits in two. Use it only after you have cut that node's power.
signature:
  pattern: 'unclean state \(fencing/communication issue\)'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'unclean state (fencing/communication issue)'}
cases:
  - name: fencing is pending
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: unclean state (fencing/communication issue)'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: unclean state (fencing/communication issue)'
    expect: clear
