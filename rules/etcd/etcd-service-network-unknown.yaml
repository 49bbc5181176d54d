id: etcd-service-network-unknown
title: The cluster's network configuration has no service network, which etcd needs
component: etcd
severity: error
explanation: >-
  The etcd operator chooses between IPv4 and IPv6 by the first service network in the Network named
  cluster. That field is missing or empty, so it cannot work out the members' addresses.
remediation: |
  Look at the configuration, and at the operator that fills in its status:
  $ oc get network.config.openshift.io cluster -o yaml
  $ oc get clusteroperator network
  Restore spec.serviceNetwork to the value that the cluster was installed with.
signature:
  pattern:
    - '/cluster: status\|spec\.serviceNetwork not found'
    - '/cluster: (?:status|spec)\.serviceNetwork\[0\] is empty'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: '/cluster: status|spec.serviceNetwork not found'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: '/cluster: status.serviceNetwork[0] is empty'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: '/cluster: spec.serviceNetwork[0] is empty'}
cases:
  - name: it is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: networks.config.openshift.io/cluster: status|spec.serviceNetwork not found'
    expect: found
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: networks.config.openshift.io/cluster: status.serviceNetwork[0] is empty'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: networks.config.openshift.io/cluster: status|spec.serviceNetwork not found'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
