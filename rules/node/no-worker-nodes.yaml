id: no-worker-nodes
title: The cluster has no worker node, so ordinary pods cannot be scheduled
component: node
severity: error
role: failure
explanation: >-
  Only control-plane nodes are registered, and their taint keeps ordinary pods off them. The routers,
  the registry and monitoring wait for a worker that never joined or was removed.
remediation: |
  See whether workers were created, and whether they asked to join:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io,machines.machine.openshift.io
  $ oc get csr
  Scale a MachineSet up or boot the workers, and approve their certificate requests. A cluster that is meant to have none needs mastersSchedulable in scheduler/cluster.
inputs:
  nodes: {objects: Node}
  refusals:
    pattern: '0/\d+ nodes are available:.*taint.*node-role\.kubernetes\.io/(master|control-plane)'
    in: [{kind: Pod, condition: PodScheduled}]
let:
  waiting: refusals.filter(h, h.trouble() != "none")
when:
  - nodes.size() > 0 && nodes.all(n, n.control_plane() && n.spec.taints.exists(t, t.key.startsWith("node-role.")))
  - waiting.size() > 0
severity_when: {warning: 'waiting.seen().all(h, h.trouble() == "warning")'}
message: "No worker node is registered, and {{ waiting.seen().first().where }} waits: {{ waiting.seen().first().text }}"
subjects: waiting.seen()
evidence: waiting.seen()
explains: [pod-unschedulable-no-matching-node, routers-unschedulable, auth-no-ingress-nodes]
explained_by: [kubelet-client-csrs-pending, ignition-*]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/scheduler/framework/types.go, text: '0/%v nodes are available'}
cases:
  - name: a router waits, and there is only the control plane
    objects:
      - &master {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master}]}}
      - &router
        kind: Pod
        metadata: {name: router-default-6d9f7c5b4-x2x4z, namespace: openshift-ingress, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {conditions: [{type: PodScheduled, status: "False", message: '0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'}]}
    expect: found
    severity: error
  - name: there is a worker, which does not suit the pod
    objects: [*master, *router, {kind: Node, metadata: {name: worker-a, labels: {node-role.kubernetes.io/worker: ""}}}]
    expect: clear
  - name: the nodes were not collected
    objects: [*router]
    expect: not_checked
  - name: no pod waits for one
    objects:
      - *master
      - {kind: Pod, metadata: {name: router-default-6d9f7c5b4-x2x4z, namespace: openshift-ingress, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Running}}
    expect: clear
  - name: the router has waited for a quarter of an hour of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - *master
      - kind: Pod
        metadata: {name: router-default-6d9f7c5b4-x2x4z, namespace: openshift-ingress, creationTimestamp: "2024-03-05T11:45:00Z"}
        status: {conditions: [{type: PodScheduled, status: "False", message: '0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'}]}
    expect: found
    severity: warning
