id: network-migration-blocks-update
title: An unfinished network plugin migration blocks the update
component: network
severity: warning
explanation: >-
  The cluster is being migrated from one CNI network plugin to another, and the network operator
  allows no minor update until that has finished.
remediation: |
  See how far the migration is, and whether the pools still roll:
  $ oc get network.config.openshift.io cluster -o yaml
  $ oc get machineconfigpools
  Finish the migration or roll it back. After an offline migration, its last step is to clear spec.migration in network.operator.openshift.io/cluster.
signature:
  pattern: 'A CNI migration is in progress; upgrade is blocked'
  in: [{operator: network, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.16, file: pkg/controller/statusmanager/status_manager.go, text: 'A CNI migration is in progress; upgrade is blocked until that finishes.'}
cases:
  - name: a migration is under way
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'A CNI migration is in progress; upgrade is blocked until that finishes.'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'A CNI migration is in progress; upgrade is blocked until that finishes.'}]}
      - kind: ClusterVersion
        metadata: {name: version}
        spec: {desiredUpdate: {version: 4.17.2}}
        status:
          desired: {version: 4.16.9}
          history: [{state: Completed, version: 4.16.9}]
          conditions: [{type: ReleaseAccepted, status: "False", reason: PreconditionChecks}]
    expect: found
    severity: error
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'A CNI migration is in progress; upgrade is blocked until that finishes.'}]}
    expect: clear
