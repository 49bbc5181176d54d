id: two-node-count-wrong
title: Pacemaker's cluster does not have exactly two nodes
component: etcd
severity: error
role: failure
explanation: >-
  A two-node cluster with fencing needs both of its control-plane nodes, and no others, in Pacemaker's
  configuration. The count differs, as it does part-way through the replacement of a node.
remediation: |
  Compare the nodes that each side knows. Run the second command as root on a control-plane node:
  $ oc get nodes -l node-role.kubernetes.io/master
  $ pcs status nodes
  Finish the replacement, so that both list the same two.
signature:
  pattern:
    - '(?:Insufficient|Excessive) nodes in cluster \(expected'
    - 'No nodes found in cluster'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Insufficient nodes in cluster (expected'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'Excessive nodes in cluster (expected'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pacemaker/healthcheck.go, text: 'No nodes found in cluster'}
cases:
  - name: one is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: Cluster is unhealthy: Insufficient nodes in cluster (expected 2, found 1)'
    expect: found
  - name: none is listed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PacemakerHealthCheckDegraded: No nodes found in cluster'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PacemakerHealthCheckDegraded: Cluster is unhealthy: Insufficient nodes in cluster (expected 2, found 1)'
    expect: clear
