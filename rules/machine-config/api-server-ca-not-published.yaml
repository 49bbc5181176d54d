id: api-server-ca-not-published
title: The machine-config operator is waiting for the API server's CA bundle
component: machine-config
severity: error
role: failure
explanation: >-
  Nodes trust the API server through the bundle in the kube-apiserver-server-ca ConfigMap, which the
  kube-apiserver operator publishes. It is missing or empty, so the operator cannot finish its sync.
remediation: |
  Look at the bundle, and at the operator that writes it:
  $ oc -n openshift-config-managed get configmap kube-apiserver-server-ca
  $ oc get clusteroperator kube-apiserver
signature:
  pattern:
    - 'kube-apiserver-server-ca ConfigMap not populated yet'
    - 'Could not get in-cluster server-ca data'
  in: [{operator: machine-config, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'kube-apiserver-server-ca ConfigMap not populated yet'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'Could not get in-cluster server-ca data'}
cases:
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: kube-apiserver-server-ca ConfigMap not populated yet.'
    expect: found
  - name: it cannot be read
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: Could not get in-cluster server-ca data: not found'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: kube-apiserver-server-ca ConfigMap not populated yet.'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
