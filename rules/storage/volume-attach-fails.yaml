id: volume-attach-fails
title: A volume cannot be attached to a pod's node
component: storage
severity: error
role: failure
explanation: >-
  The storage driver's controller cannot attach the disk to the node's instance, so the kubelet has
  nothing to mount and the pod does not start. The event quotes the driver's answer.
remediation: |
  Read the attach error, and the log of the driver's controller:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc get volumeattachments
  $ oc -n openshift-cluster-csi-drivers get pods
  Then look the disk up at the provider: it must exist, be in the node's zone, and be attached nowhere else.
signature:
  pattern: 'AttachVolume\.\w+ failed for volume'
  in: [{kind: Pod}]
only_if_failing: true
key: "{{ hit.namespace }}/{{ hit.name.stem() }}"
split_by: hit.gist()
explains: [pod-volume-mount-fails]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go, text: 'AttachVolume.Attach failed'}
cases:
  - name: the disk is gone
    objects:
      - &event
        kind: Event
        metadata: {name: a, namespace: openshift-monitoring}
        type: Warning
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = NotFound desc = Volume "vol-0123" not found'
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Pending}}
    expect: found
    says: vol-0123
  - name: a later try succeeded
    objects:
      - *event
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: clear
