id: default-network-not-ready
title: Multus is waiting for the node's default network plugin
component: network
severity: error
role: failure
explanation: >-
  Multus connects no pod until OVN-Kubernetes or OpenShiftSDN has written its CNI configuration on
  the node, which serves as the readiness indicator file. That file is missing, so the fault is in
  the node's ovnkube-node or sdn pod.
remediation: |
  Find that pod, and read why it is not ready:
  $ oc get pods -A -l 'app in (ovnkube-node,sdn)' --field-selector spec.nodeName={{ hit.node }}
  $ oc -n {{ cluster.network_type == "OpenShiftSDN" ? "openshift-sdn" : "openshift-ovn-kubernetes" }} logs {{ network_pod }} --all-containers --tail=100
signature:
  pattern: 'still waiting for readinessindicatorfile'
  in: [{kind: Pod}]
inputs:
  pods: {objects: Pod, namespace: openshift-*}
let:
  network_pod: pods.on(hit.node).seen().filter(p, p.metadata.name.matches(r'^(ovnkube-node|sdn)-[a-z0-9]+$')).first()
only_if_failing: true
explains: [pod-sandbox-fails]
explained_by: [network-pod-down, network-pod-missing]
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: cmd/multus-daemon/main.go, text: 'still waiting for readinessindicatorfile'}
cases:
  - name: the plugin never came up
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Multus: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf'
    expect: found
  - name: the plugin answers
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Multus: CNI request failed with status 400'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
  - name: the remedy names the node's network pod
    objects:
      - {kind: Pod, metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}, spec: {nodeName: worker-0}}
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        spec: {nodeName: worker-0}
        status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: CreateContainerError, message: still waiting for readinessindicatorfile}}}]}
    expect: found
    says: logs ovnkube-node-x2x4z
