id: update-path-not-allowed
title: The requested version is a rollback or skips a minor version
component: cluster-version
severity: error
explanation: >-
  OpenShift updates only forwards, and one minor version at a time. The requested release is a
  downgrade, or jumps over a minor version or to another major one, so a precondition refuses it and
  nothing has been changed.
remediation: |
  List the releases that this cluster can go to:
  $ oc adm upgrade
  Withdraw the request with `oc adm upgrade --clear`, and choose one of those. Do not force it: older components cannot read what newer ones have stored.
signature:
  pattern: 'Precondition "ClusterVersion(?:Rollback|GiantHop)" failed because of'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  unless: 'force true|because of "Invalid(?:Desired|Current)Version"'
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed because of'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/gianthop.go, text: 'ClusterVersionGiantHop'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/rollback.go, text: 'ClusterVersionRollback'}
cases:
  - name: a rollback
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.5}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": 4.16.2 is less than the current target 4.16.5'}
    expect: found
  - name: the request has been withdrawn
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.5}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion"'}
    expect: clear
