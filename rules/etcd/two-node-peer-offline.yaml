id: two-node-peer-offline
title: Pacemaker sees one of the two control-plane nodes as offline
component: etcd
severity: error
role: failure
explanation: >-
  In a two-node cluster with fencing, Pacemaker runs etcd and the kubelet. It has lost contact with
  one node, so the other runs etcd alone and the cluster has no redundancy.
remediation: |
  On the node that is up, as root, see what Pacemaker knows:
  $ pcs status --full
  Power {{ hit.captures.node }} on, or repair the network between the two. If it is up, start its cluster services there with `pcs cluster start`.
signature:
  pattern:
    - 'Node (?<node>[\w.-]+) is offline'
    - '(?<node>[\w.-]+) node is unhealthy: .*not a cluster member'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Node %s is offline'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'not a cluster member'}
cases:
  - name: a node is off
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: Node master-1 is offline'
    expect: found
    says: 'Power master-1'
  - name: it has left the cluster
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in standby mode, not a cluster member'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: Node master-1 is offline'
    expect: clear
