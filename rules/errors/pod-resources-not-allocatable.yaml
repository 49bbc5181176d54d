id: pod-resources-not-allocatable
title: A node cannot give a pod the devices or CPUs that it was scheduled for
component: errors
severity: error
role: class
explanation: >-
  The scheduler placed the pod, and the kubelet then refused it. A device plugin has no healthy
  device to give, or the CPU and topology managers cannot align the request.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Check the device plugin's pod and the node's allocatable resources, and that the request fits one NUMA node and whole cores. Then delete the refused pod.
signature:
  pattern:
    - 'Allocate failed due to '
    - 'Resources cannot be allocated with Topology locality'
    - 'SMT Alignment Error'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/admission/errors.go, text: 'Allocate failed due to'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/topologymanager/topology_manager.go, text: 'Resources cannot be allocated with Topology locality'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/cpumanager/policy_static.go, text: 'SMT Alignment Error'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.com/nic'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to create pod sandbox: timed out'
    expect: clear
