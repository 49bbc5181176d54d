id: etcd-has-no-nodes
title: The etcd operator knows of no control-plane node
component: etcd
severity: error
role: failure
explanation: >-
  The operator's list of node statuses is empty, so it has no node to configure a member for. It fills
  that list from the Nodes that have the master role, and none has registered.
remediation: |
  See whether the control-plane nodes have joined:
  $ oc get nodes -l node-role.kubernetes.io/master
  $ oc get csr
  If they have not, read the console and the kubelet's journal on those machines.
signature:
  pattern:
    - 'empty NodeStatuses, can''t generate environment'
    - 'no control-plane (?:nodes|node IPs) found'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'empty NodeStatuses, can''t generate environment'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go, text: 'no control-plane nodes found'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go, text: 'no control-plane node IPs found'}
cases:
  - name: none has joined
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EnvVarControllerDegraded: empty NodeStatuses, can''t generate environment for getEtcdName'
    expect: found
  - name: none is found
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdEndpointsDegraded: node fallback also failed: no control-plane nodes found'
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
              message: 'EnvVarControllerDegraded: empty NodeStatuses, can''t generate environment for getEtcdName'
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
              message: 'EnvVarControllerDegraded: empty NodeStatuses, can''t generate environment for getEtcdName'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
