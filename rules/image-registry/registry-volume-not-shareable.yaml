id: registry-volume-not-shareable
title: The registry's ReadWriteOnce volume does not allow its replicas or rollout strategy
component: image-registry
severity: error
explanation: >-
  A ReadWriteOnce volume attaches to one node at a time. The registry is set to run several replicas
  or to roll out with an overlap, so the operator refuses the configuration and does not deploy it.
remediation: |
  Compare the claim's access mode with spec.replicas and spec.rolloutStrategy:
  $ oc -n openshift-image-registry get persistentvolumeclaims
  $ oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  Set replicas to 1 and rolloutStrategy to Recreate there, or move the registry to ReadWriteMany or object storage.
signature:
  pattern:
    - 'access mode with more than one replica of the image registry'
    - 'cannot use \S+ access mode with \S+ rollout strategy'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/pvc/pvc.go, text: 'access mode with more than one replica of the image registry'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/pvc/pvc.go, text: 'access mode with %s rollout strategy'}
cases:
  - name: a rolling update on one volume
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Progressing, status: "True", message: "Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy"}]}
    expect: found
    says: RollingUpdate
  - name: the text is left in a condition that is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", message: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy}]}
    expect: clear
