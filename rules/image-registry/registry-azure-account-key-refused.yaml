id: registry-azure-account-key-refused
title: The registry operator demands a service principal although it has an Azure account key
component: image-registry
severity: error
explanation: >-
  With a storage account key of its own, the registry needs no tenant or client id. These releases
  of the operator check for them regardless, fail to build their Azure client, and degrade. The
  storage account and its key are sound.
remediation: |
  Confirm that the registry has an account key of its own:
  $ oc -n openshift-image-registry describe secret image-registry-private-configuration-user
  Choose a release with the fix as the target.
  DANGER: Do not clear or recreate the registry's storage to get past this. That loses its images.
signature:
  pattern: 'client misconfigured, missing [^:]*''(TenantID|ClientID)''.* option\(s\)'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
applies: cluster.platform == "Azure"
only_if_claimed: true
bugs:
  - id: OCPBUGS-42514
    evidence: derived
    affects: {running: ">=4.14 <4.18"}
    fixed_in: [release-4.14, 4.15.37, 4.16.18, 4.17.1]
    to_confirm: Check that the secret image-registry-private-configuration-user holds REGISTRY_STORAGE_AZURE_ACCOUNTKEY.
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/azure/azureclient/azureclient.go, text: 'client misconfigured, missing'}
cases:
  - name: tenant and client are missing
    cluster: {version: 4.16.14, platform: Azure}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: "unable to sync storage configuration: client misconfigured, missing 'TenantID', 'ClientID', 'ClientSecret', 'FederatedTokenFile', 'Creds' option(s)"}]}
    expect: found
    bugs: {OCPBUGS-42514: suspected}
  - name: another option is missing
    cluster: {version: 4.16.14, platform: Azure}
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: "client misconfigured, missing 'ResourceGroupName' option(s)"}]}
    expect: clear
  - name: another platform
    cluster: {version: 4.16.14, platform: AWS}
    objects: [*operator]
    expect: not_applicable
