id: etcd-install-config-unreadable
title: The etcd operator cannot read the number of control-plane nodes from the install-config
component: etcd
severity: error
explanation: >-
  The operator takes the intended number of members from controlPlane.replicas in the install-config,
  which is kept in the cluster-config-v1 ConfigMap. That ConfigMap or field is missing or damaged, so
  it cannot configure or scale etcd.
remediation: |
  Look at the original and the operator's copy:
  $ oc -n kube-system get configmap cluster-config-v1 -o yaml
  $ oc -n openshift-etcd get configmap cluster-config-v1 -o yaml
  Restore the one in kube-system, with valid YAML under install-config and the real number of control-plane nodes in controlPlane.replicas.
signature:
  pattern:
    - '\.controlPlane\.replicas doesn''t exist in cm'
    - 'missing required key: install-config for cm'
    - 'failed to unmarshal key: install-config to yaml from cm'
    - 'install-config key doesn''t exist in configmap'
    - 'failed to get configmap [\w.-]+/cluster-config-v1'
    - 'desired control plane replicas count cannot be empty'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/configobservation/controlplanereplicascount/observe_control_plane_replicas_count.go, text: '.controlPlane.replicas doesn''t exist in cm'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/configobservation/controlplanereplicascount/observe_control_plane_replicas_count.go, text: 'missing required key:'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/configobservation/controlplanereplicascount/observe_control_plane_replicas_count.go, text: 'failed to unmarshal key:'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'key doesn''t exist in configmap'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'failed to get configmap %s/'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'desired control plane replicas count cannot be empty'}
cases:
  - name: the field is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: required field: install-config.controlPlane.replicas doesn''t exist in cm: cluster-config-v1/kube-system'
    expect: found
  - name: the key is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: missing required key: install-config for cm: cluster-config-v1/kube-system'
    expect: found
  - name: it is not YAML
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: failed to unmarshal key: install-config to yaml from cm: cluster-config-v1/kube-system'
    expect: found
  - name: the copy lacks the key
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: install-config key doesn''t exist in configmap openshift-etcd/cluster-config-v1'
    expect: found
  - name: the copy is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: failed to get configmap openshift-etcd/cluster-config-v1 :not found'
    expect: found
  - name: the count was never observed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ClusterMemberRemovalControllerDegraded: desired control plane replicas count cannot be empty'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: required field: install-config.controlPlane.replicas doesn''t exist in cm: cluster-config-v1/kube-system'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
