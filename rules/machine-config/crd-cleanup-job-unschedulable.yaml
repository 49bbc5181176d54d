id: crd-cleanup-job-unschedulable
title: The update's CRD cleanup job wants a label that the control-plane nodes lack
component: machine-config
severity: error
explanation: >-
  A clean-up job for the outdated MachineConfigNode CRD selects nodes by
  node-role.kubernetes.io/control-plane. Clusters that were installed on 4.11 or earlier label those
  nodes only as master, so the pod cannot be scheduled and the update waits for it.
remediation: |
  See which labels the control-plane nodes have:
  $ oc get nodes -l node-role.kubernetes.io/master --show-labels
  Add the missing one with `oc label nodes -l node-role.kubernetes.io/master node-role.kubernetes.io/control-plane=`.
inputs:
  pods: {objects: Pod, namespace: openshift-machine-config-operator, name: machine-config-nodes-crd-cleanup-*}
  nodes: {objects: Node}
for_each: {pod: pods}
when:
  - pod.status.phase == "Pending" && pod.spec.nodeName == null
  - pod.spec.nodeSelector["node-role.kubernetes.io/control-plane"] != null
  - '!nodes.exists(n, "control-plane" in n.roles())'
message: "Pod {{ pod }} is Pending, and no node has the label node-role.kubernetes.io/control-plane"
evidence: [pod.condition("PodScheduled"), pod.status.phase]
bugs:
  - id: OCPBUGS-62114
    evidence: derived
    affects: {running: ">=4.19.12 <4.19.14 || 4.20"}
    fixed_in: [4.19.14, release-4.20]
    confirmed_by: nodes.exists(n, "master" in n.roles())
    to_confirm: Check that the control-plane nodes have only the master label.
  - {id: OCPBUGS-58180, evidence: generic}
cases:
  - name: the masters have only the old label
    cluster: {version: 4.18.20, target: 4.19.13}
    objects:
      - &pod
        kind: Pod
        metadata: {name: machine-config-nodes-crd-cleanup-1-x2x4z, namespace: openshift-machine-config-operator}
        spec: {nodeSelector: {node-role.kubernetes.io/control-plane: ""}}
        status: {phase: Pending}
      - &node {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}}
    expect: found
    bugs: {OCPBUGS-62114: confirmed}
  - name: the label is there, and one pod is already placed
    objects:
      - *pod
      - {kind: Pod, metadata: {name: machine-config-nodes-crd-cleanup-2-b5b7c, namespace: openshift-machine-config-operator}, spec: {nodeName: cp-a}, status: {phase: Pending}}
      - {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/control-plane: ""}}}
    expect: clear
  - name: the nodes were not collected
    objects:
      - *pod
    expect: not_checked
  - name: the pod has run
    cluster: {version: 4.18.20, target: 4.19.13}
    objects:
      - kind: Pod
        metadata: {name: machine-config-nodes-crd-cleanup-1-x2x4z, namespace: openshift-machine-config-operator}
        spec: {nodeSelector: {node-role.kubernetes.io/control-plane: ""}}
        status: {phase: Succeeded}
      - *node
    expect: clear
  - name: the pod selects masters
    cluster: {version: 4.18.20, target: 4.19.13}
    objects:
      - kind: Pod
        metadata: {name: machine-config-nodes-crd-cleanup-1-x2x4z, namespace: openshift-machine-config-operator}
        spec: {nodeSelector: {node-role.kubernetes.io/master: ""}}
        status: {phase: Pending}
      - *node
    expect: clear
  - name: the control plane is hosted elsewhere
    cluster: {version: 4.18.20, target: 4.19.13}
    objects: [*pod, {kind: Node, metadata: {name: worker-a, labels: {node-role.kubernetes.io/worker: ""}}}]
    expect: found
    bugs: {OCPBUGS-62114: suspected}
