id: csr-too-late-for-machine
title: The approver leaves a client CSR pending, because it came too long after its Machine
component: machine-approver
severity: warning
explanation: >-
  The machine approver approves a node's first certificate only if the request is made within two
  hours of its Machine's creation. This node took longer to boot, so its request needs approval by
  hand.
remediation: |
  Compare the times:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  $ oc -n openshift-machine-api get machines.machine.openshift.io
  If the node is yours, approve its newest request with `oc adm certificate approve`, and then the serving request that follows it.
signature:
  pattern: 'CSR creation time .* not in range'
  in: [{logs: openshift-cluster-machine-approver}]
  cleared_by: 'CSR \S+ approved'
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'CSR creation time %s not in range'}
cases:
  - name: a slow first boot
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z csr-x2x4z: CSR creation time 2024-03-05 11:57:00 +0000 UTC not in range (2024-03-05 08:00:00 +0000 UTC, 2024-03-05 10:00:10 +0000 UTC)
    expect: found
  - name: it is approved
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z CSR csr-x2x4z approved
    expect: clear
