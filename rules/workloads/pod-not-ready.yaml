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
  nodes: {objects: Node}
for_each: {pod: pods}
let:
  ready: pod.condition("Ready")
  clues: pod.new_errors() + pod.events().filter(e, !(age(e.last_seen) > age(ready)))
  # An event from before the pod was last ready is about something else.
  reason: clues.first().orValue(pod.messages().filter(m, m.source != "event").first())
  is_stranded: nodes.named(pod.spec.nodeName).seen().exists(n, n.condition("Ready") != null && !n.ready())
only_if_failing: true
when:
  - has(pod.spec.nodeName) && has(pod.status)
  - lasted(ready.orValue(pod.metadata.creationTimestamp), "10m")
  - '!pod.containers().exists(c, c.crashing() && (c.restartCount >= 2 || c.state.waiting.reason == "CrashLoopBackOff"))'
severity_when:
  # A guard pod only mirrors the readiness of a static pod.
  warning: pod.workload().endsWith("guard")
key: '{{ is_stranded ? "stranded" : pod.metadata.namespace + "/" + pod.workload() }}'
message: >-
  {{ pod.metadata.namespace }}/{{ pod }} on {{ pod.spec.nodeName }} has not been ready {{ for_how_long(ready) }}:
  {{ is_stranded ? "its node is not ready" : reason.text.innermost().orValue("it gives no reason") }}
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
  - name: an event from before the pod was last ready is no reason
    objects:
      - &unready
        kind: Pod
        metadata: {name: console-1, namespace: openshift-console}
        spec: {nodeName: worker-a}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]}
      - {kind: Event, metadata: {name: e, namespace: openshift-console}, type: Warning, involvedObject: {kind: Pod, namespace: openshift-console, name: console-1}, lastTimestamp: "2024-03-05T10:00:00Z", message: "Error: ImagePullBackOff"}
    expect: found
    says: it gives no reason
  - name: its node is down
    objects: [*unready, {kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: Unknown}]}}]
    expect: found
    says: its node is not ready
  - name: a crash loop has its own rule
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {nodeName: cp-a}
        status:
          conditions: [{type: Ready, status: "False", message: "containers with unready status: [apiserver]"}]
          containerStatuses: [{restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]
    expect: clear
  - name: unready for seven minutes
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {nodeName: cp-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:53:00Z", message: "containers with unready status: [apiserver]"}]
          containerStatuses: [{restartCount: 1, state: {waiting: {reason: ContainerCreating}}, lastState: {terminated: {exitCode: 1}}}]
    expect: clear
  - name: it waits for a node, which has its own rule
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {}
        status:
          conditions: [{type: Ready, status: "False", message: "containers with unready status: [apiserver]"}]
          containerStatuses: [{restartCount: 1, state: {waiting: {reason: ContainerCreating}}, lastState: {terminated: {exitCode: 1}}}]
    expect: clear
  - name: unready for a quarter of an hour of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: apiserver-1, namespace: openshift-apiserver, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {nodeName: cp-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:45:00Z", message: "containers with unready status: [apiserver]"}]
          containerStatuses: [{restartCount: 1, state: {waiting: {reason: ContainerCreating}}, lastState: {terminated: {exitCode: 1}}}]
    expect: found
    severity: warning
  - name: a guard mirrors its static pod
    objects:
      - kind: Pod
        metadata: {name: etcd-guard-cp-a, namespace: openshift-etcd}
        spec: {nodeName: cp-a}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: found
    severity: warning
