id: machine-config-manifests-not-applied
title: The machine-config operator cannot apply the objects of one of its components
component: machine-config
severity: error
role: failure
explanation: >-
  The operator creates the roles, service accounts and workloads of its controller, daemon, server and
  OS builder. The API server did not accept one of them, for the reason at the end of the message, and
  the operator's sync stops there.
remediation: |
  Read the whole error:
  $ oc describe clusteroperator machine-config
  Remove what makes the API server refuse that object. The operator tries again by itself.
signature:
  pattern: 'failed to apply machine (?:config daemon|config controller|config server|os builder) manifests'
  unless: 'error during waitFor'
  in: [{operator: machine-config, source: condition}]
split_by: hit.gist()
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to apply machine config daemon manifests'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to apply machine config controller manifests'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to apply machine config server manifests'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to apply machine os builder manifests'}
cases:
  - name: a role is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: failed to apply machine config daemon manifests: clusterroles "machine-config-daemon" is forbidden'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: failed to apply machine config daemon manifests: clusterroles "machine-config-daemon" is forbidden'
    expect: clear
