id: operator-configuration-not-observed
title: An operator has not gathered the settings that its operand needs
component: operators
severity: error
role: failure
explanation: >-
  The operator collects settings from the cluster's configuration into its observedConfig, and deploys
  nothing until the required ones are there. One is missing or empty.
remediation: |
  The ConfigObservationDegraded line of the condition says which source it cannot read:
  $ oc describe clusteroperator {{ hit.name }}
  Restore that object, and the operator goes on by itself.
signature:
  pattern:
    - 'TargetConfigControllerDegraded: no observedConfig'
    - 'TargetConfigControllerDegraded: [\w.-]+ (?:missing from|null in|empty in) config'
    - 'waiting for observed configuration to '
  # The OAuth API server has a rule of its own.
  unless: 'mandatory apiServerArguments|configuration to be available'
  in: [{kind: ClusterOperator, source: condition}]
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/cluster-openshift-apiserver-operator, release: release-4.22, file: pkg/operator/workload/workload_openshiftapiserver_v311_00_sync.go, text: 'waiting for observed configuration to'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'no observedConfig'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: '%v missing from config'}
cases:
  - name: nothing is observed
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: no observedConfig'
    expect: found
  - name: a setting is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: apiServerArguments.etcd-servers missing from config'
    expect: found
  - name: the OpenShift API server waits
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'APIServerDeploymentDegraded: waiting for observed configuration to have mandatory StorageConfig.URLs'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'TargetConfigControllerDegraded: no observedConfig'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: no observedConfig'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
