id: etcd-topology-unknown
title: The etcd operator cannot tell the control plane's topology
component: etcd
severity: error
role: failure
explanation: >-
  How many members etcd needs depends on status.controlPlaneTopology in the Infrastructure named
  cluster. That field is not set or cannot be read, so the operator cannot choose a scaling strategy
  and holds its changes back.
remediation: |
  Look at the field:
  $ oc get infrastructure cluster -o jsonpath='{.status.controlPlaneTopology}'
  The installer sets it. If the object was recreated or restored without its status, put the status back from a backup.
signature:
  pattern:
    - 'ControlPlaneTopology was not set'
    - 'failed to get control(?:-| )plane topology'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/control_plane_topology.go, text: 'ControlPlaneTopology was not set'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/defragcontroller/defragcontroller.go, text: 'failed to get control-plane topology'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/bootstrap.go, text: 'failed to get control plane topology'}
cases:
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'BootstrapTeardownDegraded: ControlPlaneTopology was not set'
    expect: found
  - name: it cannot be read
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'DefragControllerDegraded: failed to get control-plane topology: not found'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'BootstrapTeardownDegraded: ControlPlaneTopology was not set'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
