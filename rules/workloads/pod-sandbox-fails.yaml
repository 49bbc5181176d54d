id: pod-sandbox-fails
title: A pod's sandbox or network cannot be created
component: workloads
severity: error
role: failure
explanation: >-
  The runtime cannot set up the pod before its first container, which is most often the step that
  attaches the network. The pod stays in ContainerCreating. When many pods on one node are hit,
  the fault is that node's runtime or network plugin.
remediation: |
  Read the whole error, and check the network pods on the same node:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc get pods -A -o wide --field-selector spec.nodeName={{ hit.node }}
signature:
  pattern: 'Failed (?:to )?create pod sandbox'
  in: [{kind: Pod}]
only_if_failing: true
key: ''
split_by: hit.gist()
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go, text: 'Failed to create pod sandbox'}
cases:
  - name: the plugin fails
    objects:
      - {kind: Pod, metadata: {name: console-6d9f7c5b4, namespace: openshift-console}, status: {phase: Pending}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = plugin exited with status 7'
    expect: found
    says: 'status 7'
  - name: the pod is gone
    objects:
      - {kind: Pod, metadata: {name: console-2, namespace: openshift-console}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T10:10:00Z"
        message: 'Failed to create pod sandbox: rpc error'
    expect: clear
