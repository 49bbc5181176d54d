id: etcd-certificates-not-maintained
title: The etcd operator cannot check or renew etcd's certificates
component: etcd
severity: error
role: symptom
explanation: >-
  The operator keeps a peer, serving and metrics certificate for each node, and the bundles that trust
  them. Its pass over them fails, so a new node gets none and none is renewed.
remediation: |
  Read the error:
  $ oc describe clusteroperator {{ hit.name }}
  It changes certificates only while all members are healthy and on one revision, so repair that first.
signature:
  pattern: 'EtcdCertSignerControllerDegraded: '
  in: [{operator: etcd, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: '"EtcdCertSignerControllerDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdCertSignerControllerDegraded: EtcdCertSignerController can''t evaluate whether quorum is safe: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
