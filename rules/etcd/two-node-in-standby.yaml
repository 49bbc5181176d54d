id: two-node-in-standby
title: A node of the two-node cluster is in Pacemaker's standby mode
component: etcd
severity: error
explanation: >-
  Pacemaker runs no resources on a node in standby, so etcd and the kubelet are stopped there and the
  other node has no redundancy.
remediation: |
  On a control-plane node, as root, confirm it:
  $ pcs status
  When the work on it is done, run `pcs node unstandby {{ hit.captures.node }}`.
signature:
  pattern: '(?<node>[\w.-]+) node is unhealthy: in standby mode'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'node is unhealthy:'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'in standby mode'}
cases:
  - name: left in standby
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in standby mode'
    expect: found
    says: 'unstandby master-1'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in standby mode'
    expect: clear
