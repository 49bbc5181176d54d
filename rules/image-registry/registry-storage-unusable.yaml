id: registry-storage-unusable
title: The image registry cannot use its storage
component: image-registry
severity: error
role: failure
explanation: >-
  The operator cannot find or set up the bucket, container or claim that holds the registry's
  images. Pushes and pulls through the internal registry fail or soon will.
remediation: |
  Read the Storage conditions, and compare spec.storage with what exists:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  $ oc -n openshift-image-registry logs deployment/cluster-image-registry-operator --tail=100
  Restore that storage, or the registry's access to it.
  DANGER: Pointing spec.storage elsewhere starts an empty registry, and existing image streams lose their layers.
signature:
  pattern: 'unable to sync storage configuration: '
  unless: 'storage backend not configured|access mode with|the object has been modified'
  in: [{operator: image-registry}]
only_if_failing: true
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/resource/generator.go, text: 'unable to sync storage configuration:'}
cases:
  - name: the claim was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: 'Unable to apply resources: unable to sync storage configuration: persistentvolumeclaims "registry" not found'}]}
    expect: found
    says: not found
  - name: a conflict that the next sync resolves
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: "unable to sync storage configuration: the object has been modified"}]}
    expect: clear
