id: release-version-differs-from-request
title: The requested image holds another version than the request names
component: cluster-version
severity: error
explanation: >-
  The update request gives both a version and an image, and the release inside that image has a
  different version. The cluster-version operator refuses the mismatch, and nothing has been changed.
remediation: |
  Compare the two:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'
  The image holds {{ hit.captures.actual }}. Request the digest that belongs to {{ hit.captures.wanted }}, or correct the version. `oc adm upgrade --clear` withdraws the request.
signature:
  pattern: 'release image version (?<actual>[\w.-]+) does not match the expected upstream version (?<wanted>[\w.-]+)'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/sync_worker.go, text: 'release image version %s does not match the expected upstream version'}
cases:
  - name: an old image is left in the request
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Verifying payload failed version="4.19.2" image="example.com/release@sha256:ab" failure=release image version 4.19.1 does not match the expected upstream version 4.19.2'
    expect: found
    says: 'holds 4.19.1'
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Verifying payload failed version="4.19.2" image="example.com/release@sha256:ab" failure=release image version 4.19.1 does not match the expected upstream version 4.19.2
    expect: clear
