id: kubelet-not-authenticated
title: A kubelet has no client certificate that the API accepts
component: certificates
severity: error
role: failure
reach: node
explanation: >-
  The API treats the kubelet as system:anonymous, or answers Unauthorized, so the node can neither
  register nor report. A new kubelet is in this state until its client CSR is approved, and an old
  one returns to it when its certificate has expired.
remediation: |
  Look for pending requests from node-bootstrapper:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  Approve the one for {{ hit.node }} with `oc adm certificate approve <name>`, and then the serving request that follows it. If there is none, check the node's clock, move /var/lib/kubelet/pki aside and restart the kubelet, so that it asks again.
signature:
  pattern:
    - '(?:nodes|leases\.coordination\.k8s\.io|csinodes\.storage\.k8s\.io)(?: "[^"]+")? is forbidden: User "system:anonymous"'
    - '(?:Unable to register node|[Ee]rror updating node status|[Ff]ailed to ensure (?:node )?lease exists).*[ "]Unauthorized'
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node|Node was previously registered'
inputs:
  nodes: {objects: Node}
when: '!nodes.named(hit.node).seen().exists(n, n.ready())'
explained_by: [tls-certificate-expired]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'Unable to register node'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'Error updating node status'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-helpers/apimachinery/lease/controller.go, text: 'Failed to ensure lease exists'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go, text: 'User %q cannot %s resource %q'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is forbidden: %v'}
cases:
  - name: the kubelet stays anonymous
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: nodes is forbidden: User "system:anonymous" cannot create resource "nodes"
    expect: found
  - name: its request is approved
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node "worker-0" with API server: nodes is forbidden: User "system:anonymous" cannot create resource "nodes"
        Mar 05 11:59:15 worker-0 hyperkube[2200]: I0305 11:59:30.1 2200 kubelet_node_status.go:73] Successfully registered node worker-0
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: clear
