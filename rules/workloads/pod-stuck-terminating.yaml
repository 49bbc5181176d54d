id: pod-stuck-terminating
title: A pod is stuck terminating
component: workloads
severity: warning
role: failure
explanation: >-
  The pod was deleted and its grace period is long over, yet it still exists. A finalizer holds it,
  or its node cannot confirm that its containers and mounts are gone. It blocks a drain of that node.
remediation: |
  Look for finalizers, and at the node's kubelet:
  $ oc -n {{ pod.metadata.namespace }} get pod {{ pod }} -o yaml
  $ oc adm node-logs {{ pod.spec.nodeName }} -u kubelet --grep={{ pod }}
  DANGER: Forcing the deletion while the pod may still run lets two copies write to one volume. Do it only once the node is known to be off.
inputs:
  pods: {objects: Pod}
for_each: {pod: pods}
when: age(pod.metadata.deletionTimestamp) > duration("15m")
split_by: pod.metadata.finalizers.min()
message: >-
  {{ pod.metadata.namespace }}/{{ pod }} on {{ pod.spec.nodeName }} has been terminating {{ for_how_long(pod.metadata.deletionTimestamp) }}
  {{ has(pod.metadata.finalizers) ? "with the finalizers " + pod.metadata.finalizers.join(", ") : "" }}
since: pod.metadata.deletionTimestamp
cases:
  - name: held by a finalizer
    objects:
      - kind: Pod
        metadata: {name: app-1, namespace: shop, deletionTimestamp: "2024-03-05T10:00:00Z", finalizers: [example.com/hold]}
        spec: {nodeName: worker-a}
    expect: found
    says: example.com/hold
  - name: still within its grace period
    objects: [{kind: Pod, metadata: {name: app-1, namespace: shop, deletionTimestamp: "2024-03-05T12:30:00Z"}}]
    expect: clear
