id: two-node-status-stale
title: The etcd operator has no current status from Pacemaker
component: etcd
severity: error
role: failure
explanation: >-
  A CronJob copies Pacemaker's status into the PacemakerCluster object. That status is stale or
  absent, so the operator cannot tell whether etcd and fencing are healthy.
remediation: |
  Look at the collector's jobs:
  $ oc -n openshift-etcd describe cronjob pacemaker-status-collector
  $ oc -n openshift-etcd get jobs,pods -o wide
  Repair what keeps its pods from running, and check that `pcs status` answers on their node.
signature:
  pattern:
    - 'Pacemaker status is stale'
    - 'Failed to get PacemakerCluster CR'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Pacemaker status is stale'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Failed to get PacemakerCluster CR'}
cases:
  - name: the collector has stopped
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: Pacemaker status is stale (last updated: 2024-03-05T10:00:00Z)'
    expect: found
  - name: the object cannot be read
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: Failed to get PacemakerCluster CR from cache: not found'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: Pacemaker status is stale (last updated: 2024-03-05T10:00:00Z)'
    expect: clear
