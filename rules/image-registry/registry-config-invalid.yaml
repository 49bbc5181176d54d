id: registry-config-invalid
title: The image registry's configuration has an invalid value
component: image-registry
severity: error
explanation: >-
  The operator checks the registry's replicas, routes and request limits before it applies them. One
  is negative or given twice, so the registry keeps running as it was and no change takes effect.
remediation: |
  Find the field that the message names:
  $ oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  Correct it with `oc edit configs.imageregistry.operator.openshift.io cluster`.
signature:
  pattern:
    - 'duplication of names has been detected in the additional routes'
    - 'replicas must be greater than or equal to 0'
    - 'Requests\.\w+\.Max\w+ must be positive number'
  in: [{operator: image-registry}, {logs: openshift-image-registry, container: cluster-image-registry-operator}]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/complete.go, text: 'duplication of names has been detected in the additional routes'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/complete.go, text: 'replicas must be greater than or equal to 0'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/resource/podtemplatespec.go, text: 'Requests.Read.MaxRunning must be positive number'}
cases:
  - name: two routes have one name
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to complete resource: duplication of names has been detected in the additional routes'}]}
    expect: found
  - name: the replicas are negative
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to complete resource: replicas must be greater than or equal to 0'}]}
    expect: found
  - name: a limit is negative
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Unable to apply resources: Requests.Read.MaxRunning must be positive number'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error: unable to complete resource: duplication of names has been detected in the additional routes'}]}
    expect: clear
