id: pod-exceeds-ephemeral-storage
title: A pod is evicted for exceeding its ephemeral storage limit
component: workloads
severity: warning
role: class
explanation: >-
  The pod's logs, temporary files or an emptyDir volume grew beyond the limit in its own spec, and
  the kubelet evicted it. The node's disk is not at fault, and each successor will meet the same
  limit.
remediation: |
  Read the limit:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  Raise it, or move what the pod writes to a persistent volume.
signature:
  pattern:
    - 'ephemeral local storage usage exceeds the total limit'
    - 'exceeded its local ephemeral storage limit'
    - 'Usage of EmptyDir volume \S+ exceeds the limit'
  in: [{kind: Pod}]
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'ephemeral local storage usage exceeds the total limit'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'exceeded its local ephemeral storage limit'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go, text: 'Usage of EmptyDir volume'}
cases:
  - name: it writes too much
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Evicted
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.'
    expect: found
  - name: the node is short of space
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Evicted
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'The node was low on resource: ephemeral-storage.'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
