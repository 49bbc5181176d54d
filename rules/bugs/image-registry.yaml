- id: BZ-1798618
  title: 'The image registry is managed but has no storage configured'
  component: image-registry
  source:
    - 'openshift/cluster-image-registry-operator@02bb5c2cd4:pkg/storage/storage.go'
    - 'openshift/cluster-image-registry-operator@02bb5c2cd4:pkg/storage/pvc/pvc.go'
    - openshift/cluster-image-registry-operator@9869211040
    - openshift/cluster-image-registry-operator@cd9ba713fe

- id: IR-468
  title: 'The registry''s Azure migration job demands a client id that key-based storage does not have'
  component: image-registry
  source:
    - openshift/cluster-image-registry-operator@bc665806f1
    - 'openshift/lightspeed-rag-content@ada01abd19:ocp-product-docs-plaintext/4.15/release_notes/ocp-4-15-release-notes.txt'
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.16/release_notes/ocp-4-16-release-notes.txt'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.14.22-AzureRegistryImageMigrationUserProvisioned.yaml'

- id: OCPBUGS-18103
  title: The registry operator panics when IBM Cloud gives no response to a request for a resource key
  component: image-registry
  seen: >-
    While it builds the registry's deployment, the operator's error handling reads the status of a response
    that is nil.
  fixes:
    - {id: OCPBUGS-18103, release: 4.15.0}
  failure: [crash]
  in: [{logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [IBMCloud, PowerVS]
  words: [nil pointer, ibmcos, volumesecrets, deployment]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'ibmcos\.\(\*driver\)\.VolumeSecrets\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/cluster-image-registry-operator/pkg/storage/ibmcos.(*driver).VolumeSecrets(...)
  source: [release notes 4.15, openshift/cluster-image-registry-operator@208a488d8d9c]

- id: OCPBUGS-18469
  title: The registry operator runs into Azure's rate limit for listing storage account keys
  component: image-registry
  seen: >-
    Each cluster asks for the keys every five minutes, and together they get 429 answers, which can stop new
    clusters from being created.
  fixes:
    - {id: OCPBUGS-18469, release: 4.15.0}
  failure: [degraded, install-fails]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [Azure]
  feature: many clusters in one subscription
  words: ['429', toomanyrequests, storage account, keys]
  source: [release notes 4.15, openshift/cluster-image-registry-operator@2d6f074d65a7]

- id: OCPBUGS-18969
  title: The image pruner fails now and then during an update
  component: image-registry
  seen: >-
    The pruner's job depends on a cluster role that the openshift-apiserver manages, and not the registry
    operator.
  fixes:
    - {id: OCPBUGS-18969, release: 4.15.0}
  failure: [degraded]
  in: [{logs: openshift-image-registry, pod: image-pruner-*}, {operator: image-registry}]
  words: [pruner, clusterrole, forbidden, imageprunerdegraded]
  source: [release notes 4.15, openshift/cluster-image-registry-operator@f474164e3bf8]

- id: OCPBUGS-26064
  title: The registry operator ignores service endpoint overrides on IBM Cloud
  component: image-registry
  seen: >-
    On installer-provisioned clusters the operator does not use the endpoints that the cluster configures.
  fixes:
    - {id: OCPBUGS-26064, release: 4.16.0}
  failure: [degraded]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [IBMCloud]
  feature: disconnected cluster with endpoint overrides
  words: [endpoint, ibm, iam, timeout]
  source: [release notes 4.16]

- id: OCPBUGS-26767
  title: The registry operator does not know newer Power VS regions
  component: image-registry
  seen: >-
    The operator keeps its own list of regions, and cannot set up storage in one that is missing from it.
  fixes:
    - {id: OCPBUGS-26767, release: 4.16.0}
  failure: [degraded]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [PowerVS]
  words: [cos region, powervs, region]
  text:
    pattern: 'cos region corresponding to a powervs region \S+ not found'
    basis: derived
    sample: |
      cos region corresponding to a powervs region wdc not found
  source: [release notes 4.16, openshift/cluster-image-registry-operator@6600b89f290e]

- id: OCPBUGS-31641
  title: The registry cannot be deployed in the AWS region ca-west-1
  component: image-registry
  seen: >-
    The registry does not know the region.
  fixes:
    - {id: OCPBUGS-31641, release: 4.15.11}
    - {id: OCPBUGS-33672, release: 4.15.15}
    - {id: OCPBUGS-29233, release: 4.16.0}
  failure: [not-ready, degraded]
  in: [{logs: openshift-image-registry, pod: image-registry-*}, {operator: image-registry}]
  platform: [AWS]
  feature: region ca-west-1
  words: [ca-west-1, region]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-32396
  title: The azure-path-fix job demands a client and tenant ID although an account key is given
  component: image-registry
  seen: >-
    The job's validation rejects a valid configuration that authenticates with a storage account key alone.
  fixes:
    - {id: OCPBUGS-32396, release: 4.15.11}
    - {id: OCPBUGS-32328, release: 4.16.0}
  failure: [crash, degraded]
  in: [{logs: openshift-image-registry, pod: azure-path-fix-*}, {operator: image-registry}]
  platform: [Azure]
  words: [azure_client_id, azure_tenant_id, azurepathfix, required for authentication]
  text:
    pattern: 'AZURE_(CLIENT|TENANT)_ID is required for authentication'
    basis: derived
    sample: |
      panic: AZURE_CLIENT_ID is required for authentication
  source: [release notes 4.15, release notes 4.16, openshift/cluster-image-registry-operator@bc665806f167]

- id: OCPBUGS-34539
  title: The registry ignores virtualHostedStyle with a custom S3 endpoint, and does not start
  component: image-registry
  seen: >-
    The registry addresses the bucket by path although the configuration asks for virtual-hosted addressing.
  fixes:
    - {id: OCPBUGS-34539, release: 4.15.17}
    - {id: OCPBUGS-34166, release: 4.16.0}
    - {id: OCPBUGS-32710, release: 4.17.0}
  failure: [crash, not-ready, degraded]
  in: [{logs: openshift-image-registry, pod: image-registry-*}, {operator: image-registry}]
  feature: S3 storage with virtualHostedStyle and regionEndpoint
  words: [virtualhostedstyle, regionendpoint, s3, path style]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/cluster-image-registry-operator@26b3aabe761f

- id: OCPBUGS-38885
  title: The registry cannot start for want of permission in its CA trust directory
  component: image-registry
  seen: >-
    The container runs update-ca-trust before the registry, and that fails on the permissions under
    /etc/pki/ca-trust/extracted.
  fixes:
    - {id: OCPBUGS-38885, release: 4.17.0}
  failure: [crash]
  in: [{logs: openshift-image-registry, pod: image-registry-*}]
  words: [ca-trust, permission denied, directory-hash, update-ca-trust]
  text:
    pattern: '/etc/pki/ca-trust/extracted/pem/directory-hash.*Permission denied'
    basis: derived
    sample: |
      ln: failed to create symbolic link '/etc/pki/ca-trust/extracted/pem/directory-hash/ca-certificates.crt': Permission denied
  source: [release notes 4.17, openshift/cluster-image-registry-operator@61bc00514fd7]

- id: OCPBUGS-42394
  title: The registry operator cannot find the Azure virtual network of a cluster installed with Cluster API
  component: image-registry
  seen: >-
    The network is tagged in a new way, and the operator searches only for the old tag.
  fixes:
    - {id: OCPBUGS-42394, release: 4.17.1}
    - {id: OCPBUGS-42196, release: 4.18.0}
  affects: '>=4.17'
  failure: [degraded]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [Azure]
  feature: networkAccess Internal
  words: [vnet, discover, tag, networkaccess]
  text:
    pattern: 'failed to discover vnet name, please provide network details manually'
    basis: derived
    sample: |
      failed to discover vnet name, please provide network details manually: "vnet with tag 'kubernetes.io_cluster.demo: [owned shared]' not found"
  source: [release notes 4.17, release notes 4.18, openshift/cluster-image-registry-operator@e81c613776e7]

- id: OCPBUGS-42812
  title: The registry operator is degraded when its Azure storage account is in another resource group
  component: image-registry
  seen: >-
    The operator validates credentials that it does not need when an account key is supplied.
  fixes:
    - {id: OCPBUGS-42934, release: 4.15.37}
    - {id: OCPBUGS-42933, release: 4.16.18}
    - {id: OCPBUGS-42812, release: 4.17.1}
    - {id: OCPBUGS-42514, release: 4.18.0}
  failure: [degraded]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [Azure]
  feature: a storage account outside the cluster's resource group
  words: [client id, credential, storage account, azure, resource group]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-image-registry-operator@42c15cb71f32

- id: OCPBUGS-43350
  title: The registry cannot be set to Removed when its Azure storage has internal network access
  component: image-registry
  seen: >-
    Azure refuses the operator's request to delete the storage container, so the removal never finishes.
  fixes:
    - {id: OCPBUGS-43656, release: 4.15.38}
    - {id: OCPBUGS-43555, release: 4.16.19}
    - {id: OCPBUGS-43350, release: 4.17.3}
    - {id: OCPBUGS-42732, release: 4.18.0}
  failure: [degraded, log]
  in: [{operator: image-registry}, {logs: openshift-image-registry, pod: cluster-image-registry-operator-*}]
  platform: [Azure]
  feature: networkAccess Internal
  words: [authorizationfailure, delete, container, removed]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-image-registry-operator@107cb8a49237

- id: OCPBUGS-60090
  title: The registry panics while it purges failed uploads from S3-compatible storage
  component: image-registry
  seen: >-
    Some S3 implementations list an empty _uploads directory with a trailing slash. The purge of old uploads
    then meets an empty file name and panics.
  fixes:
    - {id: OCPBUGS-60183, release: 4.16.48}
    - {id: OCPBUGS-60090, release: 4.17.38}
    - {id: OCPBUGS-39108, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-image-registry, pod: image-registry-*}]
  feature: S3-compatible storage
  words: [purge, upload, s3, index out of range, getoutstandinguploads, dowalk]
  text:
    pattern: 'index out of range \[0\] with length 0'
    followed_by: 'storage\.getOutstandingUploads'
    basis: derived
    sample: |
      panic: runtime error: index out of range [0] with length 0

      goroutine 88 [running]:
      github.com/distribution/distribution/v3/registry/storage.getOutstandingUploads.func1({0x1, 0x2})
  source: [release notes 4.16, release notes 4.17, release notes 4.18, openshift/image-registry@072c544c1eaa]
