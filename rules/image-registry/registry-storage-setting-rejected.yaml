id: registry-storage-setting-rejected
title: The image registry rejects the region or bucket of its storage
component: image-registry
severity: error
explanation: >-
  The registry's storage driver checks its settings as it starts. The bucket or region is not set,
  or the region is one that this release does not know, so the registry exits.
remediation: |
  Read spec.storage:
  $ oc get configs.imageregistry/cluster -o yaml
  Correct the bucket and region. For S3-compatible storage, or a region that is newer than the release, set regionEndpoint too.
signature:
  pattern:
    - '[Ii]nvalid region provided: '
    - 'No (?:region|bucket) parameter provided'
  in: [{logs: openshift-image-registry, container: registry}]
only_if_failing: true
sources:
  - {repo: distribution/distribution, release: v2.8.3, file: registry/storage/driver/s3-aws/s3.go, text: 'invalid region provided: '}
  - {repo: distribution/distribution, release: v2.8.3, file: registry/storage/driver/gcs/gcs.go, text: 'No bucket parameter provided'}
cases:
  - name: an unknown region
    objects:
      - kind: Pod
        metadata: {name: image-registry-1, namespace: openshift-image-registry}
        status: {containerStatuses: [{name: registry, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-image-registry/image-registry-1/registry/previous: |
        2024-03-05T11:59:00.000000000Z panic: invalid region provided: local
    expect: found
  - name: the bucket is gone
    objects:
      - kind: Pod
        metadata: {name: image-registry-1, namespace: openshift-image-registry}
        status: {containerStatuses: [{name: registry, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-image-registry/image-registry-1/registry/previous: |
        2024-03-05T11:59:00.000000000Z panic: s3aws: NoSuchBucket: The specified bucket does not exist
    expect: clear
