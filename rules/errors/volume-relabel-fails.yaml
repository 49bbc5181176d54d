id: volume-relabel-fails
title: A volume cannot be given its SELinux label
component: errors
severity: error
role: class
explanation: >-
  Before a container starts, the runtime relabels its volumes for SELinux, and setting the label
  fails. The file system is read-only or does not support labels, or the path is one that must not
  be relabelled.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Mount the volume with a context= option so that it needs no relabelling, or make it writable. Do not mount system directories with relabelling.
signature:
  pattern:
    - 'relabel failed '
    - 'lsetxattr\S* .*(?:operation not supported|read-only file system|permission denied)'
    - 'SELinux relabeling of \S+ is not allowed'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: server/label_linux.go, text: 'relabel failed'}
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/go.podman.io/storage/pkg/system/xattrs_linux.go, text: 'lsetxattr'}
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go, text: 'SELinux relabeling of'}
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
        message: 'Error: relabel failed /var/lib/kubelet/pods/1/volumes/data: lsetxattr /var/lib/kubelet/pods/1/volumes/data: operation not supported'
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
        message: 'Error: the label app is missing'
    expect: clear
