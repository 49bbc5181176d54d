id: kubelet-runtime-api-mismatch
title: The container runtime does not serve the CRI API version that the kubelet needs
component: node
severity: error
role: class
reach: node
explanation: >-
  The kubelet reached the runtime's socket, but the runtime does not offer the version of the CRI
  service that the kubelet asked for. Their minor versions differ, or the runtime's CRI plugin is
  switched off. The kubelet exits, and nothing runs on the node.
remediation: |
  On {{ hit.node }}, compare the two versions and see which endpoint the kubelet uses:
  $ kubelet --version
  $ crictl version
  Bring the runtime to the kubelet's minor version and make sure that it serves CRI. Then restart the runtime and the kubelet.
signature:
  pattern:
    - 'unknown service runtime\.(?<api>v\w+)\.(Runtime|Image)Service'
    - 'CRI (?<api>v\w+) runtime API is not implemented for endpoint'
  in: [{unit: kubelet}, {unit: kubeadm}, {unit: crictl}, {unit: k3s}, {unit: microshift}, {unit: bootkube}, {kind: Node}]
  cleared_by: 'Container runtime \S+ initialized|Container runtime initialized|Started kubelet'
  quiet_after: never
inputs:
  nodes: {objects: Node}
# No later line clears the failure of a command that was run by hand.
recovered_when: hit.unit in ["crictl", "kubeadm"] && lasted(hit.last_seen, "10m") && nodes.named(hit.node).seen().exists(n, n.ready())
key: "{{ hit.captures.api }}"
message: "{{ hit.where }} needs CRI {{ hit.captures.api }}, which the runtime lacks"
sources:
  - {repo: openshift/microshift, release: release-4.13, file: vendor/k8s.io/kubernetes/pkg/kubelet/cri/remote/remote_runtime.go, text: 'CRI v1 runtime API is not implemented for endpoint'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/server.go, text: 'unknown service %v'}
cases:
  - name: the runtime does not serve v1
    files:
      node.journal: &failure |
        Mar 05 11:59:00 node-a kubenswrapper[71]: E0305 11:59:00.000000      71 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"
    expect: found
    says: needs CRI v1,
  - name: another program uses an old client
    files:
      node.journal: |
        Mar 05 11:59:00 node-a agent[9]: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService
        Mar 05 11:59:01 node-a kubenswrapper[71]: I0305 11:59:01.000000      71 kubelet.go:1] "SyncLoop ADD"
    expect: clear
  - name: another client of the runtime
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubeadm[2200]: level=fatal msg="getting status of runtime: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService"
    expect: found
  - name: an old crictl was run days ago on a working node
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 01 09:00:00 node-a crictl[9]: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService
    expect: recovered
