id: two-node-resource-down
title: Pacemaker does not run etcd or the kubelet on one of the two nodes
component: etcd
severity: error
role: failure
explanation: >-
  In a two-node cluster with fencing, etcd and the kubelet are Pacemaker resources. One of them has
  failed, is stopped or is no longer managed on this node, so the control plane has no redundancy.
remediation: |
  On {{ hit.captures.node }}, as root, read the failed actions:
  $ pcs status --full
  $ journalctl -b -u pacemaker
  Repair the cause, then run `pcs resource cleanup` so that Pacemaker tries again.
signature:
  pattern: '(?<node>[\w.-]+) node is unhealthy: .*(?:Etcd|Kubelet) (?:has failed|is stopped|is not active|is unmanaged|is unhealthy)'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'node is unhealthy:'}
cases:
  - name: etcd has failed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in standby mode, Etcd has failed'
    expect: found
    says: 'On master-1'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: in standby mode, Etcd has failed'
    expect: clear
