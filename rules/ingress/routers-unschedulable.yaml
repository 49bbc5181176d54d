id: routers-unschedulable
title: The router pods cannot be scheduled on any node
component: ingress
severity: error
role: failure
explanation: >-
  Routers run on worker nodes unless the ingress controller's nodePlacement says otherwise, and the
  scheduler finds no such node for them. Without routers no route works, so the console and logins
  fail too. In a new cluster this means that no worker has joined.
remediation: |
  See whether there are ready workers, and where the routers are meant to go:
  $ oc get nodes
  $ oc get csr
  $ oc -n openshift-machine-api get machines
  $ oc -n openshift-ingress-operator get ingresscontroller -o jsonpath='{.items[*].spec.nodePlacement}'
  Bring the workers in, approving their pending certificate requests, or correct nodePlacement. A cluster that is meant to have no workers needs mastersSchedulable in scheduler/cluster. Routers on the host's network need one node each.
signature:
  pattern: 'Pod "router-[^"]+" cannot be scheduled: (?<why>.*?)(\. preemption:|\. Pod "|\.? Make sure|$)'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
inputs:
  nodes: {objects: Node}
  operators: {objects: ClusterOperator, name: ingress}
let:
  no_workers: nodes.seen().size() > 0 && !nodes.seen().exists(n, !n.control_plane() || "worker" in n.roles())
when:
  # A router waits for a moment whenever its node is drained or a rollout replaces it.
  - lasted(hit.first_seen, "5m") || !cluster.clock_stated || operators.seen().exists(o, o.is("Degraded"))
severity_when:
  warning: >-
    (operators.seen().size() > 0 && operators.seen().all(o, !o.is("Degraded") && !o.is_not("Available")))
    || (cluster.changing && !cluster.failing && !lasted(hit.first_seen, "20m"))
message: "Router pods cannot be scheduled{{ no_workers ? ', and no worker node is registered' : '' }}: {{ hit.captures.why }}"
explains: [ingress-canary-failing, route-not-admitted, auth-no-ingress-nodes]
explained_by: [pod-unschedulable-no-capacity, pod-unschedulable-no-matching-node]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/status.go, text: 'cannot be scheduled:'}
cases:
  - name: only the control plane has joined
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: &text 'Some pods are not scheduled: Pod "router-default-1" cannot be scheduled: 0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }. Make sure you have sufficient worker nodes.'}]}
      - &node {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}}
    expect: found
    severity: error
    says: "no worker node is registered: 0/1 nodes are available"
  - name: a rollout has just begun
    objects:
      - kind: IngressController
        apiVersion: operator.openshift.io/v1
        metadata: {name: default, namespace: openshift-ingress-operator}
        status: {conditions: [{type: PodsScheduled, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z", message: *text}]}
      - {kind: ClusterOperator, metadata: {name: ingress}}
    expect: clear
  - name: a router waits while nodes are drained
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z", message: 'Some pods are not scheduled: Pod "router-default-1" cannot be scheduled: 0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }. Make sure you have sufficient worker nodes.'}]}
      - *node
    expect: found
    severity: warning
