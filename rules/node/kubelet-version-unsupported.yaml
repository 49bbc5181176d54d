id: kubelet-version-unsupported
title: A kubelet's version is too far from the API server's
component: node
severity: warning
explanation: >-
  A kubelet must not be newer than the API server, and OpenShift lets it be at most two minor
  versions older. This one is outside that version skew, so pods on it can fail in ways that nobody
  tests.
remediation: |
  Compare the versions, and see whether the node's pool is paused or stuck:
  $ oc get nodes -o wide
  $ oc get machineconfigpools
  Let the pool finish before any further update. A RHEL worker is updated with its own playbook.
inputs:
  nodes: {objects: Node}
  operators: {objects: ClusterOperator, name: kube-apiserver}
for_each: {node: nodes}
let:
  kubelet: node.status.nodeInfo.kubeletVersion
  server: operators.first().status.versions.filter(v, v.name == "kube-apiserver").first().version
when: server.minor() - kubelet.minor() > 2 || kubelet.minor() > server.minor()
message: "Node {{ node }} runs kubelet {{ kubelet }}, and the API server is {{ server }}"
evidence: kubelet
cases:
  - name: three versions behind
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: kube-apiserver, version: 1.27.6}]}}
      - {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {kubeletVersion: v1.24.6+1a2b3c4}}}
    expect: found
  - name: two behind, as between two EUS releases
    objects:
      - *operator
      - {kind: Node, metadata: {name: node-a}, status: {nodeInfo: {kubeletVersion: v1.25.6+1a2b3c4}}}
    expect: clear
