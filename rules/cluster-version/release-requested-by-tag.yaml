id: release-requested-by-tag
title: The release was requested by tag, so its signature cannot be verified
component: cluster-version
severity: error
explanation: >-
  A release's signature is made for its digest. This request names the image by a tag, so there is
  nothing to verify and the cluster-version operator refuses it. Nothing has been changed.
remediation: |
  See what was requested:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate.image}'
  Look up its digest with `oc adm release info`, and request the image again as name@sha256:digest. Forcing the update would skip the verification.
signature:
  pattern: 'release images that are not accessed via digest cannot be verified'
  unless: '[Ff]orced|continuing'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.6, file: pkg/verify/verify.go, text: 'release images that are not accessed via digest cannot be verified'}
cases:
  - name: a tag
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'The update cannot be verified: release images that are not accessed via digest cannot be verified'
    expect: found
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z The update cannot be verified: release images that are not accessed via digest cannot be verified
    expect: clear
