id: pod-not-ready
title: A pod has not become ready
component: workloads
severity: error
role: symptom
explanation: >-
  The pod is on a node and is not crashing, but it is still starting or fails its readiness probe.
  It gets no traffic, and its rollout waits for it.
remediation: |
  Read its events and the end of its log:
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
  $ oc -n {{ pod.metadata.namespace }} logs {{ pod }} --all-containers --tail=100
inputs:
  pods: {objects: Pod}
for_each: {pod: pods}
let:
  ready: pod.condition("Ready")
  clues: pod.new_errors() + pod.events().filter(e, !(age(e.last_seen) > age(ready)))
when:
  - pod.gravity() != "none" && has(pod.spec.nodeName) && has(pod.status)
  - lasted(ready.orValue(pod.metadata.creationTimestamp), "10m")
  - '!pod.containers().exists(c, c.crashing() && (c.restartCount >= 3 || c.state.waiting.reason == "CrashLoopBackOff"))'
severity_when:
  # A guard pod only mirrors the readiness of a static pod.
  warning: pod.gravity() == "warning" || pod.workload().endsWith("guard")
key: "{{ pod.metadata.namespace }}/{{ pod.workload() }}"
message: >-
  {{ pod.metadata.namespace }}/{{ pod }} on {{ pod.spec.nodeName }} has not been ready {{ for_how_long(ready) }}:
  {{ clues.first().orValue(pod.messages().first()).text.innermost().orValue("it gives no reason") }}
evidence: [clues, ready]
cases:
  - name: unready for half an hour
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {nodeName: cp-a}
        status:
          conditions: [{type: Ready, status: "False", message: "containers with unready status: [apiserver]"}]
          containerStatuses: [{restartCount: 1, state: {waiting: {reason: ContainerCreating}}, lastState: {terminated: {exitCode: 1}}}]
    expect: found
  - name: starting during a rollout
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver}
        spec: {nodeName: cp-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:57:00Z"}]}
    expect: clear
  - name: its probe has failed since it turned unready
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver}
        spec: {nodeName: cp-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:30:00Z"}]}
      - kind: Event
        metadata: {name: apiserver-1.1, namespace: openshift-apiserver}
        involvedObject: {kind: Pod, name: apiserver-1, namespace: openshift-apiserver}
        type: Warning
        reason: Unhealthy
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: "Readiness probe failed: HTTP probe failed with statuscode: 500"
    expect: found
    says: statuscode
