id: csr-for-existing-node
title: The approver leaves a client CSR pending, because a Node of that name exists
component: machine-approver
severity: warning
explanation: >-
  The machine approver approves a first client certificate only for a Machine that has no Node yet.
  Either this node's certificate expired while it was off, or a new machine has the name of an old
  Node. Its request needs approval by hand.
remediation: |
  Check that the request is from your node:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  $ oc get node {{ hit.captures.node }} -o wide
  If it is, approve it with `oc adm certificate approve`. If the Node is left from an earlier machine, delete that Node.
signature:
  pattern:
    - 'node (?<node>[\w.-]+) already exists, cannot approve'
    - 'machine for node (?<node>[\w.-]+) already has node ref, cannot approve'
  in: [{logs: openshift-cluster-machine-approver}]
  cleared_by: 'CSR \S+ approved'
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'node %s already exists, cannot approve'}
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'machine for node %v already has node ref, cannot approve'}
cases:
  - name: the Node exists
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z csr-x2x4z: node worker-0 already exists, cannot approve
    expect: found
    says: 'node worker-0'
  - name: the Machine has a Node
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z csr-x2x4z: machine for node worker-0 already has node ref, cannot approve
    expect: found
  - name: it is approved
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z CSR csr-x2x4z approved
    expect: clear
