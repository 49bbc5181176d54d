id: registry-certificates-not-distributed
title: The registries' CA certificates cannot be handed to the nodes
component: image-registry
severity: error
role: symptom
explanation: >-
  The operator collects the internal registry's CA and those that additionalTrustedCA names, and has
  them written to each node. That fails, so a node may not trust a registry.
remediation: |
  Compare the error with the config map that is named:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.additionalTrustedCA}'
  Create that config map in openshift-config, or remove the reference.
signature:
  pattern:
    - 'ImageRegistryCertificatesControllerDegraded: '
    - 'NodeCADaemonControllerDegraded: '
  in: [{operator: image-registry, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/imageregistrycertificates.go, text: '"ImageRegistryCertificatesControllerDegraded"'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/nodecadaemon.go, text: '"NodeCADaemonControllerDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ImageRegistryCertificatesControllerDegraded: failed to update object *v1.ConfigMap, Namespace=openshift-image-registry, Name=image-registry-certificates: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
