id: two-node-in-maintenance
title: Pacemaker is in maintenance mode, and recovers nothing
component: etcd
severity: error
explanation: >-
  The two-node cluster, or one of its nodes, was put in maintenance mode. Pacemaker then neither
  monitors nor restarts etcd and the kubelet there, so a failure would not be recovered.
remediation: |
  On a control-plane node, as root, confirm it:
  $ pcs status
  When the work is done, run `pcs property set maintenance-mode=false`, or `pcs node unmaintenance` for a single node.
signature:
  pattern:
    - 'Cluster is in maintenance mode'
    - 'node is unhealthy: in maintenance mode'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/conditions.go, text: 'Cluster is in maintenance mode'}
cases:
  - name: the whole cluster
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: Cluster is unhealthy: Cluster is in maintenance mode'
    expect: found
  - name: one node
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in maintenance mode'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: Cluster is unhealthy: Cluster is in maintenance mode'
    expect: clear
