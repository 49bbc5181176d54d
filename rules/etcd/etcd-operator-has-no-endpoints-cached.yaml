id: etcd-operator-has-no-endpoints-cached
title: The etcd operator's caches of the cluster have not synced
component: etcd
severity: error
role: symptom
explanation: >-
  The operator finds the members through its caches of nodes, config maps and the network
  configuration. They are filled from the API server when it starts, and that has not finished, so it
  cannot connect to etcd. The members themselves may be well.
remediation: |
  See whether the operator keeps restarting, and why its requests to the API fail:
  $ oc -n openshift-etcd-operator get pods -o wide
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=100
signature:
  pattern: '(?:node|configmaps|network) lister not synced'
  in: [{operator: etcd, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'configmaps lister not synced'}
cases:
  - name: the nodes are not cached
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdMembersControllerDegraded: getting cache client could not retrieve endpoints: node lister not synced'
    expect: found
  - name: the members do not answer
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdMembersControllerDegraded: giving up getting a cached client after 3 tries'
    expect: clear
