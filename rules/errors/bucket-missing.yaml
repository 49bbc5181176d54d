id: bucket-missing
title: An object storage bucket or container does not exist
component: errors
severity: error
role: class
explanation: >-
  The storage service answers that the configured bucket, container or account is not there. It was
  deleted, or its name, region or endpoint is wrong.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Create it again, or correct the name and region in the storage configuration. What it held must be restored or pushed again.
signature:
  pattern:
    - 'NoSuchBucket\b'
    - 'ContainerNotFound|StorageAccountNotFound'
    - 'storage: bucket doesn''t exist'
  in: [{kind: "*"}, {logs: openshift-image-registry}]
  unless: 'rpc error: code = NotFound'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/s3/s3.go, text: 'NoSuchBucket'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/azure/azure.go, text: 'ContainerNotFound'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: vendor/cloud.google.com/go/storage/storage.go, text: 'storage: bucket doesn''t exist'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 's3aws: NoSuchBucket: The specified bucket does not exist'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'the bucket is empty'
    expect: clear
