id: kubelet-certificate-file-damaged
title: A kubelet's certificate file is empty or damaged
component: certificates
severity: error
reach: node
explanation: >-
  The kubelet cannot parse a certificate and key in /var/lib/kubelet/pki, as happens when the disk
  was full or the power went during a rotation. It exits at every start, and does not ask for a new
  certificate while the file is there.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the files:
  $ ls -l /var/lib/kubelet/pki
  Move {{ hit.captures.file }} aside and restart the kubelet. Then approve its new CSR with `oc adm certificate approve <name>`.
signature:
  pattern: 'could not convert data from "(?<file>/[^"]+\.pem)" into cert/key pair'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/util/certificate/certificate_store.go, text: 'could not convert data from %q into cert/key pair'}
cases:
  - name: the file is empty
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] failed to run Kubelet: could not convert data from "/var/lib/kubelet/pki/kubelet-client-current.pem" into cert/key pair: tls: failed to find any PEM data
    expect: found
  - name: the file loads
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Loading cert/key pair from "/var/lib/kubelet/pki/kubelet-client-current.pem".
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
