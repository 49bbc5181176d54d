id: ovn-port-binding-timeout
title: OVN does not connect new pods in time
component: network
severity: error
role: failure
explanation: >-
  A new pod can start only after ovn-controller on its node has installed the flows for its port.
  That wait keeps timing out, so pods stay in ContainerCreating.
remediation: |
  Read what ovn-controller says on {{ hit.node }}, above all about its connection to the southbound database:
  $ oc -n openshift-ovn-kubernetes get pods --field-selector spec.nodeName={{ hit.node }}
  $ oc -n openshift-ovn-kubernetes logs {{ ovnkube_pod }} -c ovn-controller --tail=100
  If one node is hit, delete its ovnkube-node pod. If all are, check the health and CPU use of the OVN databases and northd.
signature:
  pattern: 'timed out waiting for OVS port binding|timed out waiting for pod flows|timed out waiting for OVS flows'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}, {logs: openshift-ovn-kubernetes}]
  # One timeout is common while a node starts.
  at_least: 3
inputs:
  agents: {objects: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-node-*}
let:
  ovnkube_pod: agents.on(hit.node).seen().first()
severity_when:
  warning: hit.kind != "Pod" || hit.source == "log" || !lasted(hit.first_seen, "5m")
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
bugs:
  - {id: BZ-1996201, evidence: generic}
  - {id: BZ-1986216, evidence: generic}
  - {id: okd-project/okd#1212, evidence: generic}
explained_by: [network-pod-down, ovn-northbound-commands-time-out]
explains: [pod-sandbox-fails]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/cni/ovs.go, text: 'OVS port binding (ovn-installed)'}
cases:
  - name: a pod has waited for half an hour
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-dns}
        type: Warning
        involvedObject: {kind: Pod, namespace: openshift-dns, name: dns-default-x2x4z}
        message: &text "failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:05"
        count: 14
        firstTimestamp: "2024-03-05T11:30:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
    expect: found
    severity: error
  - name: a single timeout
    objects:
      - {kind: Event, metadata: {name: e, namespace: openshift-dns}, type: Warning, involvedObject: {kind: Pod, namespace: openshift-dns, name: dns-default-x2x4z}, message: *text, lastTimestamp: "2024-03-05T11:59:00Z"}
      - {kind: Pod, metadata: {name: dns-default-x2x4z, namespace: openshift-dns}}
    expect: clear
  - name: the pod has waited for two minutes
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-dns}
        type: Warning
        involvedObject: {kind: Pod, namespace: openshift-dns, name: dns-default-x2x4z}
        message: "failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:05"
        count: 14
        firstTimestamp: "2024-03-05T11:58:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
    expect: found
    severity: warning
