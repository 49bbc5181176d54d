id: etcd-too-few-nodes
title: etcd waits for three control-plane nodes, and fewer have joined
component: etcd
severity: error
role: failure
explanation: >-
  The etcd operator changes nothing until there are enough master nodes for a quorum that survives a
  failure. Some have not joined, or their Node objects were deleted. In an install the bootstrap
  member cannot be removed until they are there.
remediation: |
  See which control-plane nodes are missing, and whether they wait for approval:
  $ oc get nodes -l node-role.kubernetes.io/master
  $ oc get csr
  Look at the consoles and journals of the missing machines. If there are meant to be fewer, controlPlane.replicas in install-config.yaml must say so.
signature:
  pattern:
    - '\d+ nodes are required, but only \d+ are available'
    - 'at least three nodes are required to have a valid configuration'
  in: [{operator: etcd, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
explained_by: [kubelet-client-csrs-pending]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.14, file: pkg/operator/ceohelpers/bootstrap.go, text: 'nodes are required, but only %d are available'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.6, file: pkg/etcdenvvar/etcd_env.go, text: 'at least three nodes are required to have a valid configuration'}
cases:
  - name: one master never joined
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: 'EnvVarControllerDegraded: CheckSafeToScaleCluster 3 nodes are required, but only 2 are available'}]}}
    expect: found
  - name: all have joined
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True", message: 'EtcdMembersAvailable: 3 members are available'}]}}
    expect: clear
  - name: early in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
