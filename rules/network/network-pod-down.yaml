id: network-pod-down
title: A node's network pod is down
component: network
severity: error
role: failure
reach: node
explanation: >-
  Every node runs an OVN-Kubernetes or SDN pod and a Multus pod, which write its CNI configuration
  and connect each new pod. While one of them is down, only host-network pods can start there, and
  the node may turn NotReady. What the pod last said is the lead to follow.
remediation: |
  Read why it stops:
  $ oc -n {{ pod.metadata.namespace }} logs {{ pod }} --all-containers --prefix --tail=100
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
  If only {{ pod.spec.nodeName }} is hit, check its Open vSwitch, its br-ex bridge and its way to the API. If every node is hit, look for a recent change to the network configuration.
inputs:
  pods: {objects: Pod, namespace: openshift-*}
  nodes: {objects: Node}
for_each:
  pod: pods.filter(p, operator_of(p.metadata.namespace) == "network" && p.metadata.name.matches(r'^(ovnkube-node|ovs-node|ovs|sdn|multus)-[a-z0-9]+$'))
let:
  # The metrics proxies and loggers carry no traffic.
  vital: pod.containers().filter(c, !c.name.matches("^kube-rbac-proxy|^ovn-acl-logging"))
  crashing: vital.filter(c, c.crashing() && (c.restartCount >= 3 || c.state.waiting.reason == "CrashLoopBackOff"))
  # A container that exits with 0 only follows the one that failed.
  failed: crashing.filter(c, c.state.terminated.orValue(c.lastState.terminated).exitCode != 0)
  blamed: 'failed.size() > 0 ? failed : crashing'
  ready: pod.condition("Ready")
  stuck: ready.status == "False" && lasted(ready, "15m") && vital.exists(c, !c.ready)
  words: blamed.map(c, c.last_words()).flatten()
  said: words.seen() + pod.messages().seen().filter(m, m.active && m.source != "condition")
  node: nodes.named(pod.spec.nodeName).seen().first()
when:
  - '!pod.ended() && (crashing.size() > 0 || stuck)'
  # On a node that is down for another reason, the pod is only a victim.
  - node.condition("Ready") == null || node.ready() || (node.is_not("Ready") && node.condition("Ready").message.orValue("network").matches("[Nn]etwork|CNI"))
  # Multus only waits for the main plugin.
  - pod.metadata.namespace != "openshift-multus" || !pods.on(pod.spec.nodeName).seen().exists(p, p.metadata.name.matches(r'^(ovnkube-node|sdn)-[a-z0-9]+$') && p.containers().exists(c, c.crashing()))
severity_when:
  warning: cluster.changing && !cluster.failing && !stuck && crashing.all(c, c.restartCount < 6)
key: "{{ pod.metadata.name.extract(r'^(.+)-') }}"
split_by: words.first().gist()
message: >-
  {{ pod }} on {{ pod.spec.nodeName }} {{ crashing.size() > 0 ? "keeps crashing in " + blamed.map(c, c.name).join(", ") : "is not ready" }}:
  {{ said.first().text.innermost().orValue("no last words were collected") }}
evidence: [said, ready]
explains: [node-cni-not-configured, node-network-unavailable]
cases:
  - name: the node lost its network with the pod
    objects:
      - &pod
        kind: Pod
        metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}
        spec: {nodeName: node-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]
          containerStatuses:
            - {name: ovn-controller, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 0}}}
            - {name: ovnkube-controller, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}
      - &node
        kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "False", message: "container runtime network not ready: NetworkReady=false"}]}
    logs: &logs
      openshift-ovn-kubernetes/ovnkube-node-x2x4z/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] could not find the gateway's next hop
    expect: found
    severity: error
    says: "keeps crashing in ovnkube-controller: could not find the gateway's next hop"
  - name: a Multus pod that never becomes ready
    objects:
      - kind: Pod
        metadata: {name: multus-x2x4z, namespace: openshift-multus}
        spec: {nodeName: node-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]
          containerStatuses: [{name: kube-multus, ready: false, state: {running: {}}}]
    expect: found
    says: multus-x2x4z on node-a is not ready
  - name: the node is off, so its pods say nothing
    objects:
      - *pod
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: Unknown}]}}
    expect: clear
  - name: a pod that was just replaced
    objects:
      - kind: Pod
        metadata: {name: sdn-x2x4z, namespace: openshift-sdn}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z"}]
          containerStatuses: [{name: sdn, ready: false, state: {running: {}}}]
    expect: clear
  - name: it restarts during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}
        spec: {nodeName: node-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:55:00Z"}]
          containerStatuses: [{name: ovnkube-controller, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z", message: "container runtime network not ready: NetworkReady=false"}]}
    logs: *logs
    expect: found
    severity: warning
  - name: Multus waits for a plugin that has crashed once
    objects:
      - kind: Pod
        metadata: {name: multus-x2x4z, namespace: openshift-multus}
        spec: {nodeName: node-a}
        status:
          conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]
          containerStatuses: [{name: kube-multus, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]
      - *node
      - {kind: Pod, metadata: {name: ovnkube-node-b8pzk, namespace: openshift-ovn-kubernetes}, spec: {nodeName: node-a}, status: {containerStatuses: [{name: ovnkube-controller, restartCount: 1, state: {terminated: {exitCode: 1}}, lastState: {terminated: {exitCode: 1}}}]}}
    expect: clear
  - name: it is caught between an exit and the next start
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}
        spec: {nodeName: node-a}
        status: {containerStatuses: [{name: ovnkube-controller, ready: false, restartCount: 5, state: {terminated: {exitCode: 1}}}]}
    logs: *logs
    expect: found
