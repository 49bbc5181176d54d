id: signature-stores-empty
title: ClusterVersion's list of signature stores is empty, so no release can be verified
component: cluster-version
severity: error
explanation: >-
  Setting spec.signatureStores turns the default signature stores off. Here it is an empty list, so
  the cluster-version operator has nowhere to fetch the release's signature from, and refuses the
  update.
remediation: |
  Confirm the setting:
  $ oc get clusterversion version -o jsonpath='{.spec.signatureStores}'
  Remove the field to use the default stores, or add the URL of a store that has the signature.
signature:
  pattern: 'ClusterVersion spec\.signatureStores is an empty array'
  unless: '[Ff]orced|continuing'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/customsignaturestore/customsignaturestore.go, text: 'ClusterVersion spec.signatureStores is an empty array'}
cases:
  - name: an empty list
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'The update cannot be verified: ClusterVersion spec.signatureStores is an empty array. Unset signatureStores entirely if you want to enable the default signature stores'
    expect: found
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z The update cannot be verified: ClusterVersion spec.signatureStores is an empty array. Unset signatureStores entirely if you want to enable the default signature stores
    expect: clear
