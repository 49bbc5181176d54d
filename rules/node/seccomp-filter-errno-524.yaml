id: seccomp-filter-errno-524
title: Containers cannot start because the kernel has no memory for seccomp filters
component: node
severity: error
explanation: >-
  Each container loads a seccomp filter, which the kernel compiles into a limited pool of BPF JIT
  memory. Some kernels leak that memory, and once it is used up every load fails with errno 524.
  Running containers go on, but new ones and exec probes fail on the node.
remediation: |
  See the limit:
  $ oc debug node/{{ hit.node }} -- chroot /host sysctl net.core.bpf_jit_limit
  Raise it with `sysctl -w`, or drain and reboot the node. Either only buys time until an update brings a fixed kernel.
signature:
  pattern: 'error loading seccomp filter.*errno 524'
  in: [{kind: Pod}, {unit: crio}, {unit: kubelet}]
inputs:
  nodes: {objects: Node}
let:
  architecture: nodes.named(hit.node).seen().first().status.nodeInfo.architecture
bugs:
  - id: OCPBUGS-2637
    evidence: derived
    affects: {running: ">=4.11.0 <4.11.27"}
    fixed_in: [4.11.27]
    suspected_by: cluster.version != null && architecture in [null, "arm64"]
    confirmed_by: architecture == "arm64"
    to_confirm: Check that the node is arm64.
  - id: COS-2437
    evidence: derived
    affects: {running: ">=4.13 <4.13.10"}
    fixed_in: [4.13.10]
    suspected_by: cluster.version != null
    to_confirm: Check that the bpf_jit entries in /proc/vmallocinfo on the node add up to net.core.bpf_jit_limit.
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/seccomp/patchbpf/enosys_linux.go, text: 'error loading seccomp filter'}
cases:
  - name: an arm64 node on 4.11
    cluster: {version: 4.11.9}
    objects:
      - &node {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {architecture: arm64}}}
      - &event
        kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 9
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'runc create failed: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
    expect: found
    bugs: {OCPBUGS-2637: confirmed, COS-2437: related}
  - name: an invalid profile
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: openshift-dns}}
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 9
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'error loading seccomp filter into kernel: error loading seccomp filter: invalid argument'
    expect: clear
  - name: the version is unknown
    objects: [*node, *event]
    expect: found
    bugs: {OCPBUGS-2637: related, COS-2437: related}
  - name: the architecture is unknown
    cluster: {version: 4.11.9}
    objects: [*event]
    expect: found
    bugs: {OCPBUGS-2637: suspected}
