id: update-signature-not-verified
title: The requested release has no signature that the cluster can verify
component: cluster-version
severity: error
explanation: >-
  The cluster-version operator accepts only a release whose digest is signed by a key that it trusts,
  and it found no such signature in the cluster or in the signature stores. Nothing has been changed.
  A disconnected cluster needs the signature as a ConfigMap, and a release that is named by tag cannot
  be verified at all.
remediation: |
  See what was requested, which signatures the cluster holds, and how the look-up failed:
  $ oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'
  $ oc -n openshift-config-managed get configmaps -l release.openshift.io/verification-signatures
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=200
  Request the release by its sha256 digest. Apply the signature ConfigMap that mirroring produced, or let the cluster reach the signature stores through its proxy. Forcing the update would run an image that nobody has vouched for.
signature:
  pattern:
    - 'The update cannot be verified'
    - 'unable to verify \S+ against keyrings'
    - 'unable to locate a valid signature for one or more sources'
    - 'the image may not be safe to use'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  unless: '[Ff]orced|--force|continuing|Continuing'
inputs:
  versions: {objects: ClusterVersion}
when:
  - hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
  - hit.source == "condition" || !versions.seen().exists(v, v.spec.desiredUpdate.force)
bugs:
  - {id: BZ-1840343, evidence: generic}
  - {id: BZ-1857478, evidence: generic}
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
