id: selinux-label-invalid
title: A container's SELinux label is not valid on its node
component: errors
severity: error
role: class
explanation: >-
  The runtime cannot start the process with the SELinux context that it was given. The type is not
  in the node's loaded policy, because a policy module is missing or the policy was not rebuilt
  after an OS update.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the pod's seLinuxOptions with semodule -l on the node. Install the module that defines the type, or correct the type.
signature:
  pattern: 'write (?:to )?.?/proc/(?:self|thread-self)/(?:task/\d+/)?attr/(?:keycreate|exec)\S* (?:[Ii]nvalid argument|[Pp]ermission denied)'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go, text: 'keycreate'}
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
        message: 'Error: container create failed: write /proc/self/attr/keycreate: invalid argument'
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
        message: 'Error: container create failed: write /proc/self/oom_score_adj: invalid argument'
    expect: clear
