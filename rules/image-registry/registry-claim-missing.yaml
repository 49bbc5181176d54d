id: registry-claim-missing
title: The image registry's persistent volume claim does not exist
component: image-registry
severity: error
explanation: >-
  spec.storage.pvc names a claim that is not in openshift-image-registry, so the operator cannot
  deploy the registry.
remediation: |
  Compare the name with the claims that exist:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.storage.pvc}'
  $ oc -n openshift-image-registry get persistentvolumeclaims
  Create the claim, bound to the old volume if that still exists. With an empty name, the operator creates a new and empty one.
signature:
  pattern: 'unable to sync storage configuration: persistentvolumeclaims? "[^"]+" not found'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/resource/generator.go, text: 'unable to sync storage configuration: %s'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: persistentvolumeclaims "registry" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to sync storage configuration: persistentvolumeclaims "registry" not found'}]}
    expect: clear
