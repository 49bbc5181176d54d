id: pod-unschedulable-no-device
title: Pods cannot be scheduled, because no node offers the device that they request
component: workloads
severity: error
role: failure
explanation: >-
  The pod asks for an extended resource, such as a GPU or an SR-IOV function, which a device plugin
  must advertise on a node. No node has one free: they are all in use, or the plugin or its driver
  is not running.
remediation: |
  See which nodes offer it, and how much is taken:
  $ oc describe nodes | grep -e ^Name: -e {{ hit.captures.resource }}
  If the capacity is zero or absent, repair the device plugin and driver pods on the nodes that have the hardware. Otherwise stop a pod that holds a device.
signature:
  pattern: '0/\d+ nodes are available:.*Insufficient (?<resource>[\w.-]+/[\w.-]*\w)'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}]
  unless: 'devices\.kubevirt\.io/kvm'
only_if_failing: true
key: "{{ hit.captures.resource }}"
explains: [pod-unschedulable-no-capacity]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/lifecycle/predicate.go, text: 'Insufficient %v'}
cases:
  - name: no GPU is free
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/5 nodes are available: 5 Insufficient nvidia.com/gpu.'
    expect: found
  - name: no CPU is free
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/5 nodes are available: 5 Insufficient cpu.'
    expect: clear
