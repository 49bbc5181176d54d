id: release-version-unparsable
title: The requested release's version is not a semantic version
component: cluster-version
severity: error
explanation: >-
  The update's preconditions compare the current version with the requested one, and cannot parse the
  latter. The request is refused, and nothing has been changed.
remediation: |
  See what was requested:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'
  Withdraw it with `oc adm upgrade --clear`, and request a release whose version has the form 4.y.z.
signature:
  pattern: 'failed because of "InvalidDesiredVersion"'
  unless: 'force true|Forced through'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/gianthop.go, text: 'InvalidDesiredVersion'}
cases:
  - name: a version of two parts
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionRollback" failed because of "InvalidDesiredVersion": No Major.Minor.Patch elements found'
    expect: found
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionRollback" failed because of "InvalidDesiredVersion": No Major.Minor.Patch elements found
    expect: clear
