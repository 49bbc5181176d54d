id: kubelet-cannot-reach-api
title: A kubelet cannot reach the API through the internal load balancer
component: node
severity: error
role: failure
reach: node
explanation: >-
  The kubelet's connections to api-int on port 6443 are refused, cut off or time out, so the node
  cannot register or report. Either the load balancer or virtual IP has no working API server behind
  it, or this node has no path to it.
remediation: |
  Try the same address from {{ hit.node }}, over SSH or the console, and from another node:
  $ curl -ksS https://{{ hit.captures.host }}/readyz
  If all nodes fail, check the load balancer's backends, and with `crictl ps -a` that kube-apiserver runs on the bootstrap or control-plane machines. If only this one does, check its address, route, firewall and proxy.
signature:
  pattern: '(?:Unable to register node|[Ee]rror updating node status|[Ff]ailed to ensure (?:node )?lease exists|[Ff]ailed to list \*v1\.Node|cannot create certificate signing request).*https://(?<host>api-int\.[^/\s"]+).*(?:: EOF|connection refused|connection reset|no route to host|network is unreachable|i/o timeout|Client\.Timeout|handshake timeout)'
  unless: 'lookup '
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node|Node was previously registered'
  at_least: 3
  within: 5m
inputs:
  nodes: {objects: Node}
when:
  - '!nodes.named(hit.node).seen().exists(n, n.ready())'
  # A node that reboots for an update waits a moment for its network.
  - '!cluster.changing || cluster.failing || lasted(hit.first_seen, "10m")'
explained_by: [etcd-quorum-lost, api-load-balancer-has-no-backend, configure-ovs-failed, virtual-ip-on-no-interface, bootkube-failing]
explains: [connection-refused, connection-times-out]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'Unable to register node'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'Error updating node status'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-helpers/apimachinery/lease/controller.go, text: 'Failed to ensure lease exists'}
cases:
  - name: the load balancer has no backend
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
        Mar 05 11:59:15 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
        Mar 05 11:59:20 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
    expect: found
  - name: the API came up
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
        Mar 05 11:59:15 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
        Mar 05 11:59:20 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: Post "https://api-int.example.com:6443/api/v1/nodes": EOF
        Mar 05 11:59:25 worker-0 hyperkube[2200]: I0305 11:59:30.1 2200 kubelet_node_status.go:73] Successfully registered node worker-0
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: clear
  - name: it has just rebooted for an update
    cluster: {version: 4.14.1, target: 4.14.2}
    files: *files
    expect: clear
