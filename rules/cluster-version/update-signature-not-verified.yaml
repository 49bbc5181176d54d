id: update-signature-not-verified
title: The requested release has no signature that the cluster can verify
component: cluster-version
severity: error
explanation: >-
  The cluster-version operator accepts only a release whose digest is signed by a key that it trusts,
  and it found no such signature in the cluster or in the signature stores. Nothing has been changed.
  A disconnected cluster needs the signature as a ConfigMap, or in a store of its own.
remediation: |
  See what was requested, which signatures the cluster holds, and how the look-up failed:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'
  $ oc -n openshift-config-managed get configmaps -l release.openshift.io/verification-signatures
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=200
  Apply the signature ConfigMap that mirroring produced, or let the cluster reach the signature stores through its proxy. If spec.signatureStores is set, only those stores are asked. Forcing the update would run an image that nobody has vouched for.
signature:
  pattern:
    - 'The update cannot be verified'
    - 'unable to verify \S+ against keyrings'
    - 'unable to locate a valid signature for one or more sources'
    - 'spec\.signatureStores exhausted without finding a valid signature'
    - 'the image may not be safe to use'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  unless: '[Ff]orced|--force|continuing|Continuing|not accessed via digest|signatureStores is an empty array'
inputs:
  versions: {objects: ClusterVersion}
when:
  - hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
  - hit.source == "condition" || !versions.seen().exists(v, v.spec.desiredUpdate.force)
bugs:
  - {id: BZ-1840343, evidence: generic}
  - {id: BZ-1857478, evidence: generic}
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/updatepayload.go, text: 'The update cannot be verified'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/verify/verify.go, text: 'unable to verify %s against keyrings'}
  - {repo: openshift/cluster-version-operator, release: release-4.6, file: pkg/verify/verify.go, text: 'unable to locate a valid signature for one or more sources'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/customsignaturestore/customsignaturestore.go, text: 'spec.signatureStores exhausted without finding a valid signature'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the image may not be safe to use'}
cases:
  - name: a disconnected cluster lacks the signature
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Retrieving payload failed version="4.14.2" image="example.com/release@sha256:2" failure=The update cannot be verified: unable to verify sha256:2 against keyrings: verifier-public-key-redhat'}
    expect: found
  - name: an unsigned build was forced
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {force: true}}}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z unable to verify sha256:2 against keyrings: verifier-public-key-redhat'}
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Retrieving payload failed version="4.14.2" image="example.com/release@sha256:2" failure=The update cannot be verified: unable to verify sha256:2 against keyrings: verifier-public-key-redhat
    expect: clear
