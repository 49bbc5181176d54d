id: update-refused-not-upgradeable
title: The update is refused because the cluster reports Upgradeable=False
component: cluster-version
severity: error
role: symptom
explanation: >-
  Before it accepts a new minor version, the cluster-version operator checks that no component
  objects. One does, so the ClusterVersionUpgradeable precondition fails and nothing has been changed.
remediation: |
  Read every objection in full:
  $ oc adm upgrade
  Do what the message for {{ hit.captures.reason }} asks, and the update starts by itself. Do not force it: the objection describes something that the next version breaks.
signature:
  pattern: 'Precondition "ClusterVersionUpgradeable" failed because of "(?<reason>[^"]*)"'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  unless: 'force true'
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
split_by: hit.captures.reason
subjects: '"ClusterVersion/version"'
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed because of'}
cases:
  - name: a deletion is still in progress
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "ResourceDeletesInProgress": Cluster minor level upgrades are not allowed while resource deletions are in progress'}
    expect: found
    says: ResourceDeletesInProgress
  - name: the request has been withdrawn
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "PoolUpdating": wait'
    expect: clear
