id: crio-not-upgraded-with-kubelet
title: The kubelet was upgraded to 3.10 but CRI-O was left at 1.9
component: node
severity: error
reach: node
explanation: >-
  The 3.10 kubelet needs the CRI API v1alpha2, and CRI-O 1.9 serves only v1alpha1. The upgrade
  playbook replaced the node packages but not the cri-o package, so the node service exits at
  start and the node never becomes ready.
remediation: |
  On {{ hit.node }}, confirm that CRI-O is still 1.9:
  $ rpm -q cri-o atomic-openshift-node
  Update the cri-o package to 1.10, then restart crio and the node service. Run the upgrade with openshift-ansible 3.10.0-0.60.0 or later, which does this itself.
signature:
  pattern: 'unknown service runtime\.v1alpha2\.RuntimeService'
  in: [{unit: kubelet}]
  cleared_by: 'Container runtime \S+ initialized|Started kubelet'
  quiet_after: never
inputs:
  nodes: {objects: Node}
let:
  info: nodes.named(hit.node).first().status.nodeInfo
only_if_claimed: true
bugs:
  - id: BZ-1585062
    resolution: currentrelease
    affects: {running: "3.9 || 3.10"}
    fixed_in: [openshift-ansible-3.10.0-0.60.0]
    # CRI-O 1.26 dropped v1alpha2, so the opposite skew gives the same text.
    suspected_by: hit.unit == "atomic-openshift-node" || (info.kubeletVersion.in_range("1.10") && info.containerRuntimeVersion.in_range("1.9"))
explains: [kubelet-runtime-api-mismatch]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/server.go, text: 'unknown service %v'}
cases:
  - name: the node service exits on 3.10
    origin: quoted
    files:
      node.journal: |
        Mar 05 11:59:00 infra-1 atomic-openshift-node[71]: F0305 11:59:00.000000      71 server.go:233] failed to run Kubelet: failed to create kubelet: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService
    expect: found
    says: infra-1
    bugs: {BZ-1585062: confirmed}
  - name: runtime upgraded and kubelet recovered
    objects:
      - {kind: Node, metadata: {name: infra-1}, status: {nodeInfo: {kubeletVersion: v1.10.0, containerRuntimeVersion: "cri-o://1.9.12"}}}
    files:
      node.journal: &recovery |
        Mar 05 10:00:01 infra-1 kubelet[71]: failed to run Kubelet: unknown service runtime.v1alpha2.RuntimeService
        Mar 05 10:09:30 infra-1 kubelet[94]: Container runtime cri-o initialized, version: 1.10.2
    expect: recovered
  - name: an old client against a new CRI-O
    files: {node.journal: *recovery}
    expect: clear
