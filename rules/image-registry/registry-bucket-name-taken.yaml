id: registry-bucket-name-taken
title: The name of the registry's bucket or storage account belongs to someone else
component: image-registry
severity: error
explanation: >-
  Names of S3 buckets and Azure storage accounts are global. The one in spec.storage exists under
  another account, or is closed to the registry's credentials, so the operator can neither create
  nor use it.
remediation: |
  Read the name:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.storage}'
  If it is yours, give the registry's credentials access to it. If not, choose another name, or leave it empty to have one generated.
signature:
  pattern:
    - 'exists but is owned by another account'
    - 'create storage account failed, name not available'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/s3/s3.go, text: 'bucket %s exists but is owned by another account'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/azure/azure.go, text: 'create storage account failed, name not available'}
cases:
  - name: another account owns the bucket
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: bucket images exists but is owned by another account'}]}
    expect: found
  - name: the storage account's name is in use
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: create storage account failed, name not available'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: bucket images exists but is owned by another account'}]}
    expect: clear
