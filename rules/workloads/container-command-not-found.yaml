id: container-command-not-found
title: A container's command does not exist in its image
component: workloads
severity: error
role: class
explanation: >-
  The runtime cannot find the executable that the pod or the image's entrypoint names. The image is
  not the one that the manifest was written for, or the node's copy of it is damaged.
remediation: |
  Compare the command with the image, and see whether the same image runs on other nodes:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc -n {{ hit.namespace }} get pods -o wide
  If it fails everywhere, correct the command or the image's tag. If only on {{ hit.node }}, remove the image there with `crictl rmi`, so that it is pulled again.
signature:
  pattern:
    - '(?:container create failed|starting container process).*exec: .*(?:executable file not found|no such file or directory)'
    - 'container create failed: .*executable file \S+ not found'
  in: [{kind: Pod}]
  unless: '[Pp]robe '
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.gist()
sources:
  - {repo: cri-o/cri-o, release: v1.36.3, file: internal/oci/runtime_oci.go, text: 'container create failed'}
cases:
  - name: the binary was renamed
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error: container create failed: starting container process caused: exec: "/manager": stat /manager: no such file or directory'
    expect: found
  - name: only a probe lacks its tool
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Unhealthy
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Readiness probe errored: exec failed: starting container process caused: exec: "curl": executable file not found in $PATH'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
