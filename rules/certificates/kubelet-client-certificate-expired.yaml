id: kubelet-client-certificate-expired
title: A kubelet's client certificate has expired
component: certificates
severity: error
reach: node
explanation: >-
  The kubelet renews its client certificate only while it runs and reaches the API. This one ran out
  first, as happens when a node or the whole cluster is off for long. The kubelet has fallen back to its
  bootstrap credentials, and cannot report until its new CSR is approved.
remediation: |
  Look for pending requests from node-bootstrapper, and check the clock on {{ hit.node }}:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  $ chronyc tracking
  Approve the node's newest request with `oc adm certificate approve <name>`, and then the serving request that follows it.
signature:
  pattern:
    - 'existing bootstrap client certificate (?:in \S+ )?is expired'
    - 'Current certificate is expired'
    - 'current client certificate has expired'
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node|[Cc]ertificate rotation detected|is issued'
  quiet_after: never
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
explains: [tls-certificate-expired, rbac-denied]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/certificate/bootstrap/bootstrap.go, text: 'existing bootstrap client certificate in %s is expired'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/util/certificate/certificate_manager.go, text: 'Current certificate is expired'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/certificate/transport.go, text: 'client certificate has expired'}
cases:
  - name: started after a long shutdown
    files: &journal
      node.journal: |
        Mar 05 11:00:00 worker-a kubenswrapper[71]: E0305 11:00:00.000000 71 bootstrap.go:265] part of the existing bootstrap client certificate is expired: 2024-02-20 10:00:00 +0000 UTC
    expect: found
  - name: its request was approved
    objects: [{kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *journal
    expect: recovered
  - name: a registry's certificate has expired
    files:
      node.journal: |
        Mar 05 11:59:00 worker-a kubenswrapper[71]: pinging container registry example.com: x509: certificate has expired or is not yet valid
    expect: clear
