id: additional-network-namespace-missing
title: An additional network names a namespace that does not exist
component: network
severity: error
explanation: >-
  The network operator creates each additional network's NetworkAttachmentDefinition in the
  namespace that its entry gives. That namespace is missing or being deleted, so the operator fails
  at every pass and stays degraded.
remediation: |
  Compare the entries' namespaces with those that exist:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.additionalNetworks[*].namespace}'
  $ oc get namespaces
  Create the namespace, or take the entry out of spec.additionalNetworks.
signature:
  pattern:
    - 'Namespace error for networkattachment definition'
    - 'Kind=NetworkAttachmentDefinition\).*namespaces "[^"]+" not found'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'Namespace error for networkattachment definition'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/operconfig/operconfig_controller.go, text: 'could not apply (%s) %s/%s"'}
cases:
  - name: the project was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating operator configuration: could not apply (k8s.cni.cncf.io/v1, Kind=NetworkAttachmentDefinition) shop/storage; Namespace error for networkattachment definition, consider possible solutions'}]}
    expect: found
  - name: an older release gives the bare error
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating operator configuration: could not apply (k8s.cni.cncf.io/v1, Kind=NetworkAttachmentDefinition) shop/storage: namespaces "shop" not found'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while updating operator configuration: could not apply (k8s.cni.cncf.io/v1, Kind=NetworkAttachmentDefinition) shop/storage; Namespace error for networkattachment definition, consider possible solutions'}]}
    expect: clear
