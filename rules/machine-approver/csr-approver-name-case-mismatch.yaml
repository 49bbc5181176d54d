id: csr-approver-name-case-mismatch
title: A node's CSR is not approved because its Machine's DNS name differs in case
component: machine-approver
severity: error
explanation: >-
  The approver looks for a Machine whose InternalDNS address equals the node's name, and the comparison
  is case-sensitive. The Machine's name has capital letters and a node's name never does, so the client CSR
  stays pending and the node does not join.
remediation: |
  Compare the Machine's addresses with {{ hit.captures.node }}:
  $ oc -n openshift-machine-api get machine {{ alike.first() }} -o jsonpath='{.status.addresses}'
  $ oc get csr --sort-by=.metadata.creationTimestamp
  Approve the node's requests with `oc adm certificate approve <name>`. For new nodes, use a lower-case domain in DHCP or update to a release with the fix.
signature:
  pattern: 'failed to find machine for node (?<node>[\w.-]*\w)'
  in: [{logs: openshift-cluster-machine-approver}]
  per: [node]
  quiet_after: 20m
inputs:
  machines: {objects: Machine}
  nodes: {objects: Node}
let:
  alike: >-
    machines.filter(m, m.status.addresses.exists(a,
    a.type == "InternalDNS" && a.address != hit.captures.node && a.address.lowerAscii() == hit.captures.node.lowerAscii()))
when: alike.size() > 0
recovered_when: nodes.named(hit.captures.node).seen().size() > 0
message: "The approver finds no Machine for {{ hit.captures.node }}, although {{ alike.first() }} has that name in another case"
subjects: [hit, alike]
evidence: alike.map(m, m.status.addresses)
bugs:
  - id: OCPBUGS-36871
    evidence: derived
    fixed_in: [release-4.14, 4.15.39, 4.16.24, release-4.17, release-4.18]
    confirmed_by: cluster.version != null
    to_confirm: Check that the cluster's release is older than the fix.
explains: [kubelet-client-csrs-pending]
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'failed to find machine for node'}
cases:
  - name: the domain has capitals
    cluster: {version: 4.16.10}
    objects:
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {addresses: [{type: InternalDNS, address: worker-a.Example.com}]}
    logs: &log
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: '2024-03-05T11:58:00.000000000Z csr-a: failed to find machine for node worker-a.example.com, cannot approve'
    expect: found
    bugs: {OCPBUGS-36871: confirmed}
  - name: the node has no Machine
    objects: [{kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-b, namespace: openshift-machine-api}}]
    logs: *log
    expect: clear
  - name: the request was approved by hand
    cluster: {version: 4.16.10}
    objects:
      - *machine
      - {kind: Node, metadata: {name: worker-a.example.com}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs: *log
    expect: recovered
  - name: the version is unknown
    objects: [*machine]
    logs: *log
    expect: found
    bugs: {OCPBUGS-36871: suspected}
