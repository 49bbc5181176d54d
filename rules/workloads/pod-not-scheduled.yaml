id: pod-not-scheduled
title: The scheduler fails to place a pod
component: workloads
severity: error
role: symptom
explanation: >-
  The pod stays Pending, and not for want of a node that fits. The scheduler met an error while it
  placed the pod, such as a volume that was not bound in time, or the pod is held at a gate.
remediation: |
  Read the scheduler's error, and look at the claims that the pod needs:
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
  $ oc -n {{ pod.metadata.namespace }} get persistentvolumeclaims
inputs:
  pods: {objects: Pod}
for_each: {pod: pods}
let:
  scheduled: pod.condition("PodScheduled")
only_if_failing: true
when:
  - scheduled.status == "False"
  - '!scheduled.message.matches("nodes are available|no nodes available|unbound immediate")'
key: "{{ pod.metadata.namespace }}/{{ pod.workload() }}"
message: "{{ pod.metadata.namespace }}/{{ pod }} has been pending {{ for_how_long(scheduled) }}: {{ scheduled.message.orValue(scheduled.reason) }}"
evidence: scheduled
cases:
  - name: its volume is never bound
    objects:
      - kind: Pod
        metadata: &pod {name: store-1, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T10:00:00Z"}
        status:
          phase: Pending
          conditions:
            - {type: PodScheduled, status: "False", lastTransitionTime: "2024-03-05T10:00:00Z", reason: SchedulerError, message: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'}
    expect: found
    says: binding volumes
  - name: it is held at a gate
    objects:
      - {kind: Pod, metadata: *pod, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}}
    expect: found
    says: SchedulingGated
  - name: no node fits
    objects:
      - {kind: Pod, metadata: *pod, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu."}]}}
    expect: clear
  - name: it has a node
    objects:
      - {kind: Pod, metadata: *pod, status: {phase: Pending, conditions: [{type: PodScheduled, status: "True"}]}}
    expect: clear
