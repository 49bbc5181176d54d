id: kubelet-bootstrap-credentials-rejected
title: The API rejects a kubelet's bootstrap credentials
component: certificates
severity: error
reach: node
explanation: >-
  A kubelet uses the token in /etc/kubernetes/kubeconfig to ask for its first certificate. The API
  answers Unauthorized, so no CSR is ever created and the node cannot join. The node was provisioned
  with credentials that are not, or no longer, this cluster's.
remediation: |
  Confirm that no request from {{ hit.node }} arrives:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  Make sure that the load balancer no longer sends port 22623 to the bootstrap machine, and that the node's Ignition config is this cluster's.
  DANGER: Provisioning the node again erases its disk. Save any local data first.
  Then provision the node again.
signature:
  pattern: 'cannot create certificate signing request: Unauthorized'
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node|is issued'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
bugs:
  - id: BZ-1796147
    affects: {running: ">=4.1 <4.5"}
    fixed_in: [release-4.4]
    suspected_by: cluster.target_version.orValue(cluster.version).in_range(">=4.1 <4.5")
    ruled_out_by: nodes.named(hit.node).seen().size() > 0
    confirmed_by: cluster.installing
    to_confirm: Check that this is a worker that first booted while the bootstrap machine was still running.
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/util/certificate/csr/csr.go, text: 'cannot create certificate signing request:'}
cases:
  - name: a worker of a 4.3 install
    origin: quoted
    objects: [&version {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.3.0}]}}]
    files: &journal
      node.journal: |
        Mar 05 11:59:00 worker-a hyperkube[71]: Failed while requesting a signed certificate from the master: cannot create certificate signing request: Unauthorized
    expect: found
    bugs: {BZ-1796147: confirmed}
  - name: the same text on a later release
    cluster: {version: 4.14.1}
    files: *journal
    expect: found
    bugs: {BZ-1796147: related}
  - name: the API is not up yet
    files:
      node.journal: |
        Mar 05 11:59:00 worker-a hyperkube[71]: Failed while requesting a signed certificate from the master: cannot create certificate signing request: EOF
    expect: clear
  - name: the node has become ready since
    cluster: {version: 4.14.1}
    objects: [{kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *journal
    expect: recovered
  - name: the version is unknown
    files: *journal
    expect: found
    bugs: {BZ-1796147: related}
  - name: after the install
    cluster: {version: 4.3.0}
    files: *journal
    expect: found
    bugs: {BZ-1796147: suspected}
  - name: the node had joined before
    objects: [*version, {kind: Node, metadata: {name: worker-a}}]
    files: *journal
    expect: found
    bugs: {BZ-1796147: related}
