id: pleg-not-healthy
title: The kubelet cannot list a node's containers in time (PLEG is not healthy)
component: node
severity: error
role: failure
reach: node
explanation: >-
  The kubelet's pod lifecycle event generator asks the container runtime for the state of every
  container, and has had no complete answer for over three minutes. The runtime is hung or
  overloaded. The kubelet stops syncing pods and marks the node not ready, often on and off.
remediation: |
  See which calls hang, and how loaded the node is:
  $ oc adm node-logs {{ hit.node }} -u crio --tail=200
  $ oc adm top node {{ hit.node }}
  On the node, look for processes in state D and for dead network mounts. Take load off it, and run `systemctl restart crio` if `crictl ps` hangs.
signature:
  pattern: 'PLEG is not healthy: pleg was last seen active (?<ago>\S+) ago'
  # An old kubelet says this at its start, with the largest possible duration.
  unless: '2562047h'
  in: [{kind: Node}, {unit: kubelet}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  warning: is_ready
message: "Node {{ hit.node }}: PLEG is not healthy, and was last active {{ hit.captures.ago }} ago"
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/pleg/generic.go, text: 'pleg was last seen active %v ago'}
cases:
  - name: the runtime hangs
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:40:00Z", message: 'PLEG is not healthy: pleg was last seen active 23m4s ago; threshold is 3m0s'}]}
    expect: found
    says: 23m4s
  - name: the kubelet has just started
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"
    expect: clear
  - name: the node is ready again
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: PLEG is not healthy: pleg was last seen active 3m4s ago; threshold is 3m0s
    expect: found
    severity: warning
