id: runtime-handler-missing
title: A pod asks for a container runtime that its node does not have
component: errors
severity: error
role: class
explanation: >-
  The pod's RuntimeClass does not exist, or names a handler that CRI-O on this node is not
  configured with. The configuration that adds the handler has not reached the node, or the pod ran
  on a node outside its pool.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check that the RuntimeClass exists and selects only nodes whose pool has finished installing the runtime.
signature:
  pattern:
    - 'failed to find runtime handler \S+ from runtime list'
    - 'RuntimeClass "[^"]+" not found'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/oci/oci.go, text: 'failed to find runtime handler'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/runtimeclass/admission.go, text: 'RuntimeClass %q not found'}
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
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to find runtime handler kata from runtime list map[crun:0xc0]'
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
        message: 'Failed to create pod sandbox: the runtime is busy'
    expect: clear
