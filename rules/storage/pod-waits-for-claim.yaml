id: pod-waits-for-claim
title: Pods cannot be scheduled, because their persistent volume claim is not bound
component: storage
severity: error
role: symptom
explanation: >-
  The scheduler places a pod only once its claims have volumes. One claim has none: no storage class
  provisions it, and no existing persistent volume fits.
remediation: |
  Find the claim that is Pending, and read its events:
  $ oc get persistentvolumeclaims -A | grep -v Bound
  $ oc get storageclasses
  Correct the storage class where the claim is defined, or create a volume that fits it.
signature:
  pattern: 'unbound immediate PersistentVolumeClaims|didn''t find available persistent volumes to bind'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}, {operator: monitoring, source: condition}]
only_if_failing: true
key: "{{ hit.namespace.orValue(hit.operator) }}"
explains: [pod-unschedulable]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go, text: 'unbound immediate PersistentVolumeClaims'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/binder.go, text: "didn't find available persistent volumes to bind"}
cases:
  - name: Prometheus has no volume
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'shard 0: pod prometheus-k8s-0: 0/5 nodes are available: 5 pod has unbound immediate PersistentVolumeClaims.'
    expect: found
  - name: there is no room
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/2 nodes are available: 2 Insufficient cpu.'
    expect: clear
