id: csr-matches-no-machine
title: The approver leaves a node's CSR pending, because no Machine matches it
component: machine-approver
severity: warning
explanation: >-
  The machine approver approves a certificate signing request only if a Machine has the node's name
  and every address in the request. None does here. That is always so for user-provisioned nodes,
  whose CSRs need approval by hand; elsewhere the node's hostname or IP addresses differ from its
  Machine's.
remediation: |
  Compare the request with the Machines' addresses:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  $ oc -n openshift-machine-api get machines.machine.openshift.io -o custom-columns='NAME:.metadata.name,ADDRESSES:.status.addresses[*].address'
  If the node is yours, run `oc adm certificate approve <name>`. If it has a Machine, correct its name or address too, or the next renewal waits again.
signature:
  pattern:
    - 'failed to find machine (?:for node|with InternalDNS matching) '
    - '(?:No target machine|[Uu]nable to find machine) for node'
    - '(?:IP address|DNS name) ''[^'']+'' not in machine (?:addresses|names)'
  in: [{logs: openshift-cluster-machine-approver}]
  cleared_by: 'CSR \S+ approved'
  # A new Machine gets its addresses a moment after its node first asks.
  at_least: 2
inputs:
  csrs: {objects: CertificateSigningRequest}
when:
  - hit.active
  - csrs.seen().size() == 0 || csrs.seen().exists(c, c.status.conditions.size() == 0)
explained_by: [csr-approver-name-case-mismatch]
explains: [kubelet-serving-csrs-pending, kubelet-has-no-serving-certificate]
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'failed to find machine for node'}
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'failed to find machine with InternalDNS matching'}
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'No target machine for node'}
  - {repo: openshift/cluster-machine-approver, release: release-4.19, file: pkg/controller/csr_check.go, text: 'Unable to find machine for node'}
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'IP address ''%s'' not in machine addresses'}
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'DNS name ''%s'' not in machine names'}
cases:
  - name: an address is not on the Machine
    objects:
      - &csr {kind: CertificateSigningRequest, metadata: {name: csr-9xk2p}}
    logs: &logs
      openshift-cluster-machine-approver/machine-approver-6d9/machine-approver-controller: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 main.go:181] CSR csr-9xk2p not authorized: IP address '192.0.2.7' not in machine addresses: 192.0.2.6
        2024-03-05T11:59:15.000000000Z I0305 11:59:10.1 1 main.go:181] CSR csr-9xk2p not authorized: IP address '192.0.2.7' not in machine addresses: 192.0.2.6
    expect: found
  - name: the request was approved by hand
    objects:
      - {kind: CertificateSigningRequest, metadata: {name: csr-9xk2p}, status: {conditions: [{type: Approved, status: "True"}]}}
    logs:
      openshift-cluster-machine-approver/machine-approver-6d9/machine-approver-controller: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 1 csr_check.go:257] csr-9xk2p: failed to find machine for node worker-2, cannot approve
        2024-03-05T11:59:15.000000000Z E0305 11:59:10.1 1 csr_check.go:257] csr-9xk2p: failed to find machine for node worker-2, cannot approve
    expect: clear
  - name: it said so hours ago
    at: "2024-03-05T14:00:00Z"
    objects: [*csr]
    logs: *logs
    expect: clear
