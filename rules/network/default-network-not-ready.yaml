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
  $ oc -n <namespace> logs <pod> --all-containers --tail=100
signature:
  pattern: 'still waiting for readinessindicatorfile'
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
explained_by: [network-pod-down, network-pod-missing]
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
