id: crio-version-differs-from-kubelet
title: CRI-O and the kubelet on a node are of different minor versions
component: node
severity: warning
explanation: >-
  Each minor version of CRI-O is made for the kubelet of the same minor version, and the two are
  updated together. On this node only one of them was, so the kubelet may ask for what the runtime
  does not offer.
remediation: |
  See the packages, and whether one is overridden:
  $ oc debug node/{{ node }} -- chroot /host rpm -qa cri-o openshift-hyperkube openshift-kubelet
  Remove the override or version lock, or finish the package update on a RHEL worker, and reboot the node.
inputs:
  nodes: {objects: Node}
for_each: {node: nodes}
let:
  info: node.status.nodeInfo
  kubelet: info.kubeletVersion.minor()
  runtime: info.containerRuntimeVersion.minor()
when:
  - info.containerRuntimeVersion.startsWith("cri-o") && kubelet != null && runtime != null
  # Pre-releases and OKD ship the two a version apart, and that works.
  - kubelet - runtime > 1 || runtime - kubelet > 1
message: "Node {{ node }} runs kubelet {{ info.kubeletVersion }} with {{ info.containerRuntimeVersion }}"
evidence: info.containerRuntimeVersion
cases:
  - name: the runtime was left behind
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {kubeletVersion: v1.27.6, containerRuntimeVersion: "cri-o://1.25.4"}}}
    expect: found
  - name: a pre-release
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {kubeletVersion: v1.27.6, containerRuntimeVersion: "cri-o://1.26.4"}}}
    expect: clear
  - name: a Windows node has another runtime
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {kubeletVersion: v1.27.6, containerRuntimeVersion: "containerd://1.7.9"}}}
    expect: clear
