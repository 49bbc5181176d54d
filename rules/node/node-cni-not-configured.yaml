id: node-cni-not-configured
title: A node is not ready because it has no CNI network configuration
component: node
severity: error
role: failure
reach: node
explanation: >-
  The network plugin writes a CNI configuration file once it runs on a node, and the kubelet reports
  NetworkPluginNotReady until then. On this node the file has not appeared, so only pods on the
  host's network can start. The network plugin's pod on the node has the reason.
remediation: |
  List this node's pods, and read the log of whichever network pod (multus, ovnkube-node, sdn) is not ready:
  $ oc get pods -A --field-selector spec.nodeName={{ hit.node }}
  $ oc describe clusteroperator network
  Do not write the file yourself: it appears when those pods work.
signature:
  pattern: ['CNI configuration file in \S+ Has your network provider started', 'Missing CNI default network', 'cni config uninitialized', 'cni plugin not initialized']
  in: [{kind: Node, source: condition}, {unit: kubelet}]
  cleared_by: 'NodeReady|Fast updating node status as it just became ready'
inputs:
  nodes: {objects: Node}
  pods: {objects: Pod}
  bootstraps: {pattern: ['Starting cluster-bootstrap', 'Pod Status:', 'error while checking pod status'], in: [{unit: bootkube}]}
let:
  node: nodes.named(hit.node).seen().first()
  plugins: pods.on(hit.node).seen().filter(p, operator_of(p.metadata.namespace) == "network" && p.containers().exists(c, c.crashing()))
  # Every boot begins this way, and a new node or an install waits longer.
  is_slow: cluster.installing || node.machine_config("state") in ["Working", "Rebooting"]
  # The bootstrap machine's logs are collected only once an install has failed.
  has_failed: cluster.install_failed || (cluster.installing && bootstraps.seen().size() > 0)
when:
  # The bootstrap machine never has a pod network. Machines that have no name cannot be told apart.
  - bootstraps.on(hit.node).seen().size() == 0 || hit.node.startsWith("localhost")
  - 'node != null ? hit.source == "condition" : hit.active'
  - 'has_failed ? lasted(hit.first_seen, "5m") : is_slow ? lasted(hit.first_seen, "30m") : lasted(hit.first_seen, "10m")'
message: "Node {{ hit.node }} has had no pod network {{ for_how_long(hit.first_seen) }}: {{ hit.text.extract('(?:[Nn]o CNI conf|Missing CNI|cni config|cni plugin)[^\"]*') }}"
evidence: plugins.map(p, p.last_words()).flatten()
explained_by: [network-pod-down]
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go, text: 'no CNI configuration file in %s. Has your network provider started'}
cases:
  - name: an hour without a network
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'}]}
      - kind: Pod
        metadata: {name: sdn-x2x4z, namespace: openshift-sdn}
        spec: {nodeName: node-a}
        status: {containerStatuses: [{name: sdn, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, message: "F0305 11:58:00.000000 1 cmd.go:1] Failed to start sdn: no subnet"}}}]}
    expect: found
    says: no subnet
  - name: the node has just booted
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z", message: 'NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: Missing CNI default network'}]}
    expect: clear
  - name: the journal remembers a boot of a node that is ready
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z", message: 'kubelet is posting ready status'}]}
    files:
      node.journal: |
        Mar 05 11:30:00 node-a hyperkube[7]: Network plugin returns error: Missing CNI default network
        Mar 05 11:57:00 node-a hyperkube[7]: Network plugin returns error: Missing CNI default network
    expect: clear
  - name: the bootstrap gives up on a master that joined late
    files:
      bootstrap/journals/bootkube.log: &gave_up |
        Mar 05 11:59:00 bootstrap bootkube.sh[7]: Error: error while checking pod status: timed out waiting for the condition
      control-plane/192.0.2.1/journals/kubelet.log: |
        Mar 05 11:52:00 master-0 hyperkube[7]: Network plugin returns error: Missing CNI default network
        Mar 05 11:59:00 master-0 hyperkube[7]: Network plugin returns error: Missing CNI default network
    expect: found
  - name: it is the bootstrap machine's own kubelet
    files:
      bootstrap/journals/bootkube.log: *gave_up
      bootstrap/journals/kubelet.log: |
        Mar 05 11:10:00 bootstrap hyperkube[7]: Network plugin returns error: Missing CNI default network
        Mar 05 11:59:00 bootstrap hyperkube[7]: Network plugin returns error: Missing CNI default network
    expect: clear
