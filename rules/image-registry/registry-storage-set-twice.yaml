id: registry-storage-set-twice
title: The image registry has more than one storage backend configured
component: image-registry
severity: error
explanation: >-
  spec.storage must name exactly one kind of storage. It has several, as happens when a claim or
  bucket is added and emptyDir is left in, so the operator does not deploy or update the registry.
remediation: |
  Read spec.storage, and under status the one that is in use:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  Remove all but one.
  DANGER: Images are not copied. Keeping another than the one in use starts an empty registry.
signature:
  pattern: 'exactly one storage type should be configured at the same time'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/storage.go, text: 'exactly one storage type should be configured at the same time, got %d: %v'}
cases:
  - name: a claim was added beside emptyDir
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: exactly one storage type should be configured at the same time, got 2: [EmptyDir PVC]'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: exactly one storage type should be configured at the same time, got 2: [EmptyDir PVC]'}]}
    expect: clear
