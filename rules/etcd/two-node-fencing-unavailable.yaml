id: two-node-fencing-unavailable
title: A node of the two-node cluster cannot be fenced
component: etcd
severity: error
role: failure
explanation: >-
  No fencing agent for this node is running. If the node fails, its peer cannot power it off, and so
  will not take etcd over. An agent stops when it cannot reach or log in to the node's BMC.
remediation: |
  On a control-plane node, as root, read the agents' failures:
  $ pcs status --full
  Restore access to the BMC, or correct the node's fencing-credentials Secret in openshift-etcd. Then run `pcs stonith cleanup`.
signature:
  pattern: 'fencing unavailable \(no agents running\)'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'fencing unavailable (no agents running)'}
cases:
  - name: no agent runs
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: fencing unavailable (no agents running)'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: master-1 node is unhealthy: fencing unavailable (no agents running)'
    expect: clear
