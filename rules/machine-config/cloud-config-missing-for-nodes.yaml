id: cloud-config-missing-for-nodes
title: The cloud provider configuration that nodes need is missing
component: machine-config
severity: error
role: failure
explanation: >-
  On this platform the machine-config operator requires the kube-cloud-config ConfigMap, which the
  config operator generates from the one that the Infrastructure names. It is not found or lacks its
  key, so no machine config is rendered.
remediation: |
  Follow the chain from its source:
  $ oc get infrastructure cluster -o jsonpath='{.spec.cloudConfig}'
  $ oc -n openshift-config get configmaps
  $ oc get clusteroperator config-operator
  Restore the source ConfigMap and its key in openshift-config, and the generated one follows.
signature:
  pattern:
    - 'configmap is required on platform [\w.-]+ but not found'
    - 'configmap must have the [\w.-]+ key on platform'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'configmap is required on platform %s but not found'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'configmap must have the %s key on platform'}
cases:
  - name: it is not found
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: openshift-config-managed/kube-cloud-config configmap is required on platform Azure but not found'
    expect: found
  - name: it lacks its key
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: openshift-config-managed/kube-cloud-config configmap must have the cloud.conf key on platform Azure but not found'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: openshift-config-managed/kube-cloud-config configmap is required on platform Azure but not found'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
