id: cni-plugin-missing
title: A CNI plugin's binary is missing from a node
component: errors
severity: error
role: class
explanation: >-
  The pod's network configuration names a CNI plugin that is not in the node's plugin directories.
  The DaemonSet that installs it has not run there, or the type in the network attachment is
  misspelt.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Check the type in the NetworkAttachmentDefinition, and the pod that should copy that plugin to /var/lib/cni/bin on this node.
signature:
  pattern: 'failed to find plugin "[^"]+" in path'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: vendor/github.com/containernetworking/cni/pkg/invoke/find.go, text: 'failed to find plugin %q'}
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
        message: 'Failed to create pod sandbox: failed to find plugin "macvlam" in path [/var/lib/cni/bin]'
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
