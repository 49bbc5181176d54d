id: ovn-pod-annotation-timeout
title: OVN-Kubernetes does not give new pods an address
component: network
severity: error
role: failure
explanation: >-
  The ovnkube controller creates each pod's logical port and writes its address into an annotation,
  for which the node waits. The annotation does not come, so the controller is down, has no leader,
  is overloaded or cannot write to the northbound database.
remediation: |
  Read what the controller says about the pod. It is the container ovnkube-controller on {{ hit.node }}, or before 4.14 the leading ovnkube-master:
  $ oc -n openshift-ovn-kubernetes get pods -o wide
  $ oc -n openshift-ovn-kubernetes logs {{ ovnkube_pod }} --all-containers --tail=200
  If it says nothing about new pods, delete its pod.
signature:
  pattern: 'failed to get pod annotation: timed out waiting for'
  in: [{kind: Pod}]
inputs:
  agents: {objects: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-node-*}
let:
  ovnkube_pod: agents.on(hit.node).seen().first()
only_if_failing: true
explains: [pod-sandbox-fails]
explained_by: [network-pod-down, ovn-database-*, ovn-northbound-commands-time-out]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/cni/cni.go, text: 'failed to get pod annotation'}
cases:
  - name: the controller is silent
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'CNI request failed with status 400: failed to get pod annotation: timed out waiting for annotations'
    expect: found
  - name: the port is not bound
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to configure pod interface: timed out waiting for OVS port binding'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
