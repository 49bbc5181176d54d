id: registry-resources-not-applied
title: The registry operator cannot apply or remove the registry's objects
component: image-registry
severity: error
role: symptom
explanation: >-
  The operator could not create, update or delete one of the objects that make up the registry, such as
  its deployment, service or routes.
remediation: |
  Compare the error with the registry's settings:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec}'
  Correct the setting that the object is made from, or remove what refuses it.
signature:
  pattern:
    - 'unable to apply objects: '
    - 'Unable to remove registry: '
  in: [{operator: image-registry, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/resource/generator.go, text: 'unable to apply objects: %s'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Unable to remove registry: %s'}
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
              message: 'Degraded: Unable to apply resources: unable to apply objects: Internal error occurred: resource quota evaluation failed'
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
