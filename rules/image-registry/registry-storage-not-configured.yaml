id: registry-storage-not-configured
title: The image registry is managed but has no storage configured
component: image-registry
severity: error
explanation: >-
  On platforms without object storage, the registry's storage must be set by hand. Its
  managementState is Managed while spec.storage is empty, so the operator deploys no registry and
  is unavailable. Builds cannot push, and an install or update cannot finish.
remediation: |
  Confirm that spec.storage is empty:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  Set spec.storage to a claim or a bucket, or set managementState to Removed if no registry is wanted.
  DANGER: emptyDir also clears the error, but loses every image whenever the pod restarts.
signature:
  pattern: 'storage backend not configured'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
inputs:
  configs: {objects: Config.imageregistry.operator.openshift.io}
  operators: {objects: ClusterOperator, name: image-registry}
when:
  # Old releases say this of a removed registry too.
  - '!configs.seen().exists(c, c.spec.managementState == "Removed")'
  - '!operators.seen().exists(o, o.is("Available") && !o.is("Degraded"))'
bugs:
  - {id: BZ-1798618, evidence: generic}
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/storage.go, text: 'storage backend not configured'}
cases:
  - name: managed without storage
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: "Error: storage backend not configured"}]}
    expect: found
  - name: the registry is removed
    objects:
      - {kind: Config, apiVersion: imageregistry.operator.openshift.io/v1, metadata: {name: cluster}, spec: {managementState: Removed}}
    logs:
      openshift-image-registry/cluster-image-registry-operator-1/cluster-image-registry-operator: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 controller.go:1] unable to sync: storage backend not configured, requeuing
    expect: clear
  - name: storage has been configured since
    objects:
      - {kind: ClusterOperator, metadata: {name: image-registry}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs: {openshift-image-registry/cluster-image-registry-operator-1/cluster-image-registry-operator: "2024-03-05T11:55:00.000000000Z unable to sync: storage backend not configured"}
    expect: clear
