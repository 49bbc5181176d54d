id: sysctl-not-allowed
title: A pod is refused for a sysctl that is not allowed
component: errors
severity: error
role: class
explanation: >-
  The pod or its network attachment sets a kernel parameter that is not on the allowlist, so the
  kubelet or the tuning plugin rejects it.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove the sysctl, or allow it through allowedUnsafeSysctls in a KubeletConfig, or the cni-sysctl-allowlist ConfigMap.
signature:
  pattern:
    - 'forbidden sysctl: '
    - 'Sysctl \S+ is not allowed\. Only the following'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/sysctl/allowlist.go, text: 'forbidden sysctl'}
  - {repo: containernetworking/plugins, release: v1.9.1, file: plugins/meta/tuning/tuning.go, text: 'is not allowed. Only the following'}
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
        message: 'forbidden sysctl: "net.core.somaxconn" not allowlisted'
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
        message: 'the sysctl was applied late'
    expect: clear
