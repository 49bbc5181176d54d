id: os-puller-secret-unusable
title: The machine-config operator cannot read the pull secret for the internal registry
component: machine-config
severity: error
role: failure
explanation: >-
  Nodes pull from the internal registry with the secret of the machine-os-puller service account,
  which the operator merges with the cluster's pull secret. That secret is missing or cannot be
  parsed, so the operator's sync stops.
remediation: |
  Compare the secrets that the account lists with those that exist:
  $ oc -n openshift-machine-config-operator get serviceaccount machine-os-puller -o yaml
  $ oc -n openshift-machine-config-operator get secrets
  Take an entry that does not exist out of the account's imagePullSecrets. The openshift-controller-manager creates the account's own secret, so check that operator too.
signature:
  pattern:
    - 'failed to retrieve image pull secret'
    - 'could not merge auths from secret'
  in: [{operator: machine-config, source: condition}]
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to retrieve image pull secret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'could not merge auths from secret'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.19.1 because: failed to retrieve image pull secret machine-os-puller-dockercfg-x2x4z: not found'
    expect: found
  - name: it is damaged
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.19.1 because: could not merge auths from secret machine-os-puller-dockercfg-x2x4z: invalid'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Failed to resync 4.19.1 because: failed to retrieve image pull secret machine-os-puller-dockercfg-x2x4z: not found'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.19.1 because: failed to retrieve image pull secret machine-os-puller-dockercfg-x2x4z: not found'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
