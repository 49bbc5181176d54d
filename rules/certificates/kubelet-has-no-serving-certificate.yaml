id: kubelet-has-no-serving-certificate
title: A kubelet has no serving certificate
component: certificates
severity: error
role: failure
proves_harm: true
explanation: >-
  The kubelet gets its serving certificate through a certificate signing request, and that CSR has not
  been approved. It ends every TLS handshake on port 10250 with an internal error, so logs, exec and
  metrics fail for its pods although the node looks ready.
remediation: |
  Look for pending requests from the node:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  Check that the newest is really from that node, and approve it with `oc adm certificate approve <name>`. If there is none, restart the kubelet so that it asks again.
signature:
  pattern: ['no serving certificate available for the kubelet', ':10250\S* remote error: tls: internal error']
  in: [{unit: kubelet}, {kind: "*"}, {logs: openshift-kube-apiserver}, {logs: openshift-monitoring}]
  quiet_after: 5m
inputs:
  nodes: {objects: Node}
let:
  suspects: 'hit.kind == "Node" ? nodes.named(hit.node).seen() : nodes.seen()'
# Every new node is without one until its request is approved.
when: suspects.all(n, lasted(n.metadata.creationTimestamp, "15m"))
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go, text: 'no serving certificate available for the kubelet'}
cases:
  - name: every handshake fails
    files: &journal
      node.journal: |
        Mar 05 11:59:00 worker-a kubenswrapper[71]: http: TLS handshake error from 192.0.2.5:4102: no serving certificate available for the kubelet
    expect: found
    says: worker-a
  - name: the node joined two minutes ago
    objects: [{kind: Node, metadata: {name: worker-a, creationTimestamp: "2024-03-05T11:58:00Z"}}]
    files: *journal
    expect: clear
