id: etcd-node-certificate-missing
title: etcd has no serving certificate for a control-plane node
component: etcd
severity: error
role: failure
explanation: >-
  The operator configures a member only when the etcd-all-certs Secret holds that node's certificates.
  They are missing, so no new revision is rolled out. The certificate signer controller issues them
  once the node has an internal address.
remediation: |
  See the node's address, and why its certificates are not issued:
  $ oc get node {{ hit.captures.node }} -o wide
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  Repair the error that EtcdCertSignerController reports.
signature:
  pattern: 'could not find serving cert for node \[(?<node>[\w.-]+)\]'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/envvarcontroller.go, text: 'could not find serving cert for node [%s]'}
cases:
  - name: a new node
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EnvVarControllerDegraded: could not find serving cert for node [master-3] and key [etcd-serving-master-3.key]'
    expect: found
    says: 'node master-3'
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'EnvVarControllerDegraded: could not find serving cert for node [master-3] and key [etcd-serving-master-3.key]'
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
              message: 'EnvVarControllerDegraded: could not find serving cert for node [master-3] and key [etcd-serving-master-3.key]'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
