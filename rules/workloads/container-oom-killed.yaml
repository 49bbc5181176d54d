id: container-oom-killed
title: A container is killed for running out of memory
component: workloads
severity: error
role: class
explanation: >-
  The kernel's OOM killer ends the container, which shows as OOMKilled with exit code 137. It needs
  more than its memory limit or, if it has none, than its node has left. Its log simply stops.
remediation: |
  Compare the container's memory limit with what it and its node use:
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
  $ oc adm top node {{ pod.spec.nodeName }}
  Raise or remove the limit in the owning operator's configuration, or give the node more memory. Look also for a LimitRange in the namespace.
inputs:
  pods: {objects: Pod}
for_each: {pod: pods, container: pod.containers()}
let:
  exit: container.state.terminated.orValue(container.lastState.terminated)
  limit: pod.spec.containers.filter(c, c.name == container.name).first().resources.limits.memory
when:
  - exit.reason == "OOMKilled" && !pod.ended()
  # One kill that the container came back from is no fault.
  - '!container.ready || container.restartCount >= 3'
recovered_when: container.ready && !recent(exit.finishedAt, "30m")
severity_when:
  warning: container.ready || container.restartCount < 2
key: "{{ pod.metadata.namespace }}/{{ pod.workload() }}"
message: >-
  {{ container.name }} in {{ pod.metadata.namespace }}/{{ pod }} was OOMKilled
  {{ limit != null ? "at its limit of " + string(limit) : "with no limit set" }}, and has restarted {{ container.restartCount }} times
evidence: [exit.reason, container.restartCount]
cases:
  - name: killed again and again
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        spec: {nodeName: worker-a, containers: [{name: prometheus, resources: {limits: {memory: 1Gi}}}]}
        status: {containerStatuses: [{name: prometheus, restartCount: 12, state: {terminated: {reason: OOMKilled, exitCode: 137}}}]}
    expect: found
    severity: error
    says: at its limit of 1Gi
  - name: stable for a day since
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status:
          containerStatuses:
            - {name: prometheus, ready: true, restartCount: 4, lastState: {terminated: {reason: OOMKilled, finishedAt: "2024-03-04T12:00:00Z"}}}
    expect: recovered
  - name: it exited for another reason
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        spec: {nodeName: worker-a, containers: [{name: prometheus, resources: {limits: {memory: 1Gi}}}]}
        status: {containerStatuses: [{name: prometheus, restartCount: 12, state: {terminated: {reason: Error, exitCode: 1}}}]}
    expect: clear
  - name: it was killed once, and is ready again
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        spec: {nodeName: worker-a, containers: [{name: prometheus, resources: {limits: {memory: 1Gi}}}]}
        status: {containerStatuses: [{name: prometheus, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, exitCode: 137}}}]}
    expect: clear
  - name: it has just been killed for the first time
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        spec: {nodeName: worker-a, containers: [{name: prometheus, resources: {limits: {memory: 1Gi}}}]}
        status: {containerStatuses: [{name: prometheus, restartCount: 0, state: {terminated: {reason: OOMKilled, exitCode: 137}}}]}
    expect: found
    severity: warning
