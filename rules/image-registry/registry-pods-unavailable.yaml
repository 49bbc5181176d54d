id: registry-pods-unavailable
title: The image registry's pods are not available
component: image-registry
severity: error
role: symptom
explanation: >-
  The registry's deployment has no available replica, or its rollout has timed out. With no replica,
  builds cannot push and pods cannot pull images from the internal registry. The reason is in its
  pods, their volume or their nodes.
remediation: |
  Find the pod, and read what it waits for:
  $ oc -n openshift-image-registry get pods -l docker-registry=default -o wide
  $ oc -n openshift-image-registry describe pods -l docker-registry=default
signature:
  pattern:
    - 'The deployment does not have available replicas'
    - 'Registry deployment has timed out progressing'
  in: [{operator: image-registry, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/status.go, text: 'The deployment does not have available replicas'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Registry deployment has timed out progressing: %s'}
cases:
  - name: no pod runs
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Available: The deployment does not have available replicas'}]}
    expect: found
  - name: the rollout has stopped
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Degraded: Registry deployment has timed out progressing: ReplicaSet "image-registry-5d8" has timed out progressing.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Available: The deployment does not have available replicas'}]}
    expect: clear
