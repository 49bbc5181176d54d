id: etcd-operator-out-of-clients
title: The etcd operator has used up its connections to etcd
component: etcd
severity: error
role: failure
explanation: >-
  Every client in the operator's pool is in use, so its controllers get none. Requests to etcd are
  hanging, or the operator has leaked its clients.
remediation: |
  See whether the members are ready, and what the operator waits for:
  $ oc -n openshift-etcd get pods -l app=etcd
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=100
  If they are well, delete the operator's pod, which frees the clients and does not touch etcd.
signature:
  pattern: 'too many active cache clients, rejecting to create new one'
  in: [{operator: etcd, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli_pool.go, text: 'too many active cache clients, rejecting to create new one'}
cases:
  - name: the pool is exhausted
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdMembersControllerDegraded: too many active cache clients, rejecting to create new one'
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
