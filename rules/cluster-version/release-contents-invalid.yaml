id: release-contents-invalid
title: The manifests of the requested release cannot be loaded
component: cluster-version
severity: error
explanation: >-
  The release image was downloaded, but its manifests or metadata cannot be read or parsed, so its
  contents count as invalid. The image is not a complete OpenShift release, or its unpacked copy on
  the node is damaged. Nothing has been changed.
remediation: |
  Check that the requested image is a release:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  If it is not, withdraw the request with `oc adm upgrade --clear` and request a published digest. If it is, delete its folder under /etc/cvo/updatepayloads on the operator's node, which is only a cache.
signature:
  pattern:
    - 'Error loading manifests from '
    - 'Loading payload failed version='
    - 'the contents of the update are invalid'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/payload.go, text: 'Error loading manifests from'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/sync_worker.go, text: 'Loading payload failed version='}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the contents of the update are invalid'}
cases:
  - name: a manifest does not parse
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Error loading manifests from /etc/cvo/updatepayloads/abc: error parsing 0000_50_x.yaml'
    expect: found
  - name: the metadata is missing
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Loading payload failed version="4.19.1" image="example.com/release@sha256:ab" failure=missing required Cincinnati metadata version'
    expect: found
  - name: as Progressing sums it up
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Unable to apply 4.19.1: the contents of the update are invalid'
    expect: found
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Error loading manifests from /etc/cvo/updatepayloads/abc: error parsing 0000_50_x.yaml
    expect: clear
