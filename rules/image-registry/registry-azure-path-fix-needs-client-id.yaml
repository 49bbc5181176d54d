id: registry-azure-path-fix-needs-client-id
title: The registry's Azure migration job demands a client id that key-based storage does not have
component: image-registry
severity: error
explanation: >-
  The update runs the job azure-path-fix to move the registry's blobs to their proper path. The job
  insists on AZURE_CLIENT_ID even when the storage account is reached with an account key, so it
  fails and the image-registry operator never finishes its update.
remediation: |
  Confirm the error, and that the registry has an account key of its own:
  $ oc -n openshift-image-registry logs job/azure-path-fix
  $ oc -n openshift-image-registry describe secret image-registry-private-configuration-user
  Choose a release with the fix as the target. The storage account is not at fault, so leave it as it is.
signature:
  pattern: 'AZURE_CLIENT_ID is required for authentication'
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: azure-path-fix*}]
  # The job gives up after a few tries.
  quiet_after: never
applies: cluster.platform == "Azure"
inputs:
  jobs: {objects: Job, namespace: openshift-image-registry, name: azure-path-fix}
recovered_when: hit.source != "condition" && jobs.seen().exists(j, j.is("Complete"))
subjects: [hit, jobs.seen()]
bugs:
  - id: OCPBUGS-32328
    evidence: derived
    affects: {running: ">=4.14 <4.16"}
    fixed_in: [release-4.14, 4.15.11, 4.16.0]
    to_confirm: Check that the secret image-registry-private-configuration-user holds REGISTRY_STORAGE_AZURE_ACCOUNTKEY.
  - {id: IR-468, evidence: generic}
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: cmd/move-blobs/main.go, text: 'AZURE_CLIENT_ID is required for authentication'}
cases:
  - name: the job fails on 4.15
    cluster: {version: 4.14.10, target: 4.15.8, platform: Azure}
    logs: &logs
      openshift-image-registry/azure-path-fix-x2x4z/azure-path-fix: |
        2024-03-05T11:00:00.000000000Z panic: AZURE_CLIENT_ID is required for authentication
    expect: found
    bugs: {OCPBUGS-32328: suspected}
  - name: the job fails for want of something else
    cluster: {version: 4.14.10, target: 4.15.8, platform: Azure}
    logs:
      openshift-image-registry/azure-path-fix-x2x4z/azure-path-fix: |
        2024-03-05T11:00:00.000000000Z panic: AZURE_CONTAINER_NAME is required
    expect: clear
  - name: another platform
    cluster: {version: 4.14.10, target: 4.15.8, platform: AWS}
    logs: *logs
    expect: not_applicable
  - name: a later run of the job completed
    cluster: {version: 4.14.10, target: 4.15.8, platform: Azure}
    objects:
      - {kind: Job, metadata: {name: azure-path-fix, namespace: openshift-image-registry}, status: {conditions: [{type: Complete, status: "True"}]}}
    logs: *logs
    expect: recovered
