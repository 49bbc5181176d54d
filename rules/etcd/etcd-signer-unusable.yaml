id: etcd-signer-unusable
title: The etcd operator cannot load or renew its certificate signer
component: etcd
severity: error
role: failure
explanation: >-
  etcd's certificates are issued by two signer CAs, whose Secrets and CA bundles the operator keeps in
  openshift-etcd. It cannot read or update one of them, so no certificate is issued or rotated. Those
  in use work until they expire.
remediation: |
  Read the error, and see whether the signers and bundles exist:
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  $ oc -n openshift-etcd get secrets etcd-signer etcd-metric-signer
  $ oc -n openshift-etcd get configmaps etcd-ca-bundle etcd-metrics-ca-bundle
  Restore one that was edited or deleted from a backup.
  DANGER: Deleting a signer starts a rotation of all etcd certificates. Take an etcd backup first, and do it only while every member is healthy.
signature:
  pattern:
    - 'error on ensuring (?:etcd-signer cert|metrics-signer cert|bundles|signer bundle|metrics signer bundle)'
    - 'error while reading (?:metrics )?signer ca'
    - 'error getting (?:openshift-config|openshift-etcd)/etcd-(?:metric-)?signer'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring etcd-signer cert'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring metrics-signer cert'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring bundles'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.16, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring signer bundle'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.16, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error on ensuring metrics signer bundle'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error while reading signer ca'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'error while reading metrics signer ca'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.16, file: pkg/tlshelpers/tlshelpers.go, text: 'error getting %s/%s'}
cases:
  - name: the signer is damaged
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdCertSignerControllerDegraded: error on ensuring etcd-signer cert: tls: failed to find any PEM data in certificate input'
    expect: found
  - name: it cannot be read
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdCertSignerControllerDegraded: error while reading signer ca during forced leaf sync: not found'
    expect: found
  - name: it is missing in 4.16
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdCertSignerControllerDegraded: error getting openshift-config/etcd-signer: secret "etcd-signer" not found'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdCertSignerControllerDegraded: error on ensuring etcd-signer cert: tls: failed to find any PEM data in certificate input'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
