id: registry-claim-not-writable
title: The image registry's claim has no access mode that allows writing
component: image-registry
severity: error
explanation: >-
  The registry needs a ReadWriteMany claim, or a ReadWriteOnce one for a single replica. Its claim
  has neither mode, so the operator does not deploy it.
remediation: |
  Read the claim's access modes:
  $ oc -n openshift-image-registry get persistentvolumeclaims
  They cannot be edited. Create a claim with one of those modes, and name it in spec.storage.pvc of configs.imageregistry.operator.openshift.io/cluster.
signature:
  pattern: 'does not contain the necessary access modes'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/pvc/pvc.go, text: 'PVC %s does not contain the necessary access modes: %s or %s'}
cases:
  - name: it is read-only
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: PVC registry does not contain the necessary access modes: ReadWriteMany or ReadWriteOnce'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: PVC registry does not contain the necessary access modes: ReadWriteMany or ReadWriteOnce'}]}
    expect: clear
