id: etcd-certificate-not-issued
title: The etcd operator cannot issue a certificate for a member or client
component: etcd
severity: error
role: failure
explanation: >-
  Each control-plane node needs a peer, a serving and a metrics certificate, and the API servers need
  a client certificate. Creating or renewing one of them fails, so a new member cannot start and an
  old certificate is not rotated.
remediation: |
  Read the whole error, and see which Secrets exist:
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  $ oc -n openshift-etcd get secrets
  Remove what keeps the operator from writing that Secret. It tries again by itself.
signature:
  pattern:
    - 'error on (?:peer|serving|serving metrics) cert sync for node'
    - 'error on ensuring (?:etcd|metrics) client cert'
    - 'error while creating cert configs for nodes'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on peer cert sync for node'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on serving cert sync for node'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on serving metrics cert sync for node'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring etcd client cert'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring metrics client cert'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error while creating cert configs for nodes'}
cases:
  - name: a node's certificate
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdCertSignerControllerDegraded: error on peer cert sync for node master-0: Internal error occurred'
    expect: found
  - name: a client certificate
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdCertSignerControllerDegraded: error on ensuring etcd client cert: Internal error occurred'
    expect: found
  - name: its settings cannot be made
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdCertSignerControllerDegraded: error while creating cert configs for nodes: timeout'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'EtcdCertSignerControllerDegraded: error on peer cert sync for node master-0: Internal error occurred'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdCertSignerControllerDegraded: error on peer cert sync for node master-0: Internal error occurred'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
