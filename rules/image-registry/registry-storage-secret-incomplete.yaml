id: registry-storage-secret-incomplete
title: The secret with the registry's storage credentials lacks a key
component: image-registry
severity: error
explanation: >-
  The registry takes its storage credentials from image-registry-private-configuration-user if that
  exists, and else from the cloud credential operator's secret. A required key is missing or empty
  there, so the operator cannot reach the storage.
remediation: |
  See which keys the secret that the message names has:
  $ oc -n openshift-image-registry describe secret image-registry-private-configuration-user installer-cloud-credentials
  Add the key, or delete the first secret to use the cluster's own cloud credentials.
signature:
  pattern:
    - 'secret "[^"]+" does not contain required key'
    - 'has an empty value for '
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/gcs/gcs.go, text: 'secret %q does not contain required key \"service_account.json\"'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/azure/azure.go, text: 'the secret %s/%s has an empty value for'}
cases:
  - name: an S3 key is misnamed
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: secret "openshift-image-registry/image-registry-private-configuration-user" does not contain required key "REGISTRY_STORAGE_S3_ACCESSKEY"'}]}
    expect: found
  - name: an Azure key is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: the secret openshift-image-registry/image-registry-private-configuration-user has an empty value for REGISTRY_STORAGE_AZURE_ACCOUNTKEY'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: secret "openshift-image-registry/image-registry-private-configuration-user" does not contain required key "REGISTRY_STORAGE_S3_ACCESSKEY"'}]}
    expect: clear
