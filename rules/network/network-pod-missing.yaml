id: network-pod-missing
title: A node has no network pod
component: network
severity: error
role: failure
reach: node
explanation: >-
  The daemon set of the cluster's network plugin has no pod on this node, so nothing writes the
  node's CNI configuration. Only host-network pods can run there.
remediation: |
  See why the daemon set does not create the pod:
  $ oc -n {{ set.metadata.namespace }} describe daemonset {{ set }}
  $ oc get namespace {{ set.metadata.namespace }} -o yaml
  A cluster-wide default node selector keeps the pod off nodes that do not match it, unless the namespace has an empty openshift.io/node-selector annotation. A FailedCreate event names anything that refuses the pod.
inputs:
  ovn_sets: {objects: DaemonSet, namespace: openshift-ovn-kubernetes, name: ovnkube-node}
  sdn_sets: {objects: DaemonSet, namespace: openshift-sdn, name: sdn}
  ovn: {objects: Pod, namespace: openshift-ovn-kubernetes}
  sdn: {objects: Pod, namespace: openshift-sdn}
  nodes: {objects: Node}
for_each:
  set: 'cluster.network_type == "OpenShiftSDN" ? sdn_sets : ovn_sets'
let:
  pods: 'set.metadata.name == "sdn" ? sdn : ovn'
  linux: nodes.filter(n, n.metadata.labels["kubernetes.io/os"] != "windows")
  # A node that is off has its own finding, and a new one gets its pod in a moment.
  bare: >-
    linux.filter(n, n.is_not("Ready") && lasted(n.condition("Ready"), "10m")
    && !pods.on(n.metadata.name).exists(p, p.metadata.name.matches(r'^(ovnkube-node-|sdn-[a-z0-9]+$)')))
when:
  - has(set.status) && set.status.currentNumberScheduled.orValue(0) < linux.size()
  - bare.size() > 0
message: "Daemon set {{ set }} has no pod on {{ bare }}"
subjects: bare
evidence: ['bare.map(n, n.condition("Ready"))', set.messages()]
explains: [node-cni-not-configured]
cases:
  - name: the daemon set passes over a node
    cluster: {version: 4.14.1, network_type: OVNKubernetes}
    objects:
      - &set {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {currentNumberScheduled: 0}}
      - &node
        kind: Node
        metadata: {name: node-a, labels: {kubernetes.io/os: linux}}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z"}]}
      - &other {kind: Pod, metadata: {name: ovnkube-control-plane-1, namespace: openshift-ovn-kubernetes}, spec: {nodeName: node-a}}
    expect: found
    says: no pod on node-a
  - name: the pod exists and was not collected
    cluster: {version: 4.14.1, network_type: OVNKubernetes}
    objects:
      - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {currentNumberScheduled: 1}}
      - *node
      - *other
    expect: clear
  - name: no pods were collected
    cluster: {version: 4.14.1, network_type: OVNKubernetes}
    objects: [*set, *node]
    expect: not_checked
