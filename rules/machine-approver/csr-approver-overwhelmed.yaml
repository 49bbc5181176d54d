id: csr-approver-overwhelmed
title: The machine approver has stopped approving, because too many CSRs are pending
component: machine-approver
severity: error
explanation: >-
  As a safeguard, the approver ignores every certificate signing request while the pending ones far
  outnumber the cluster's machines. No node can join or renew its serving certificate until the backlog
  is gone.
remediation: |
  See who makes the requests:
  $ oc get csr --sort-by=.spec.username
  Repair or stop the node that keeps asking. Approve the requests that you recognise with `oc adm certificate approve <name>` and delete the rest; the approver then resumes.
signature:
  pattern: 'Ignoring all CSRs as too many recent pending CSRs seen'
  in: [{logs: openshift-cluster-machine-approver}]
  quiet_after: 20m
explains: [kubelet-client-csrs-pending, kubelet-serving-csrs-pending, kubelet-has-no-serving-certificate]
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/controller.go, text: 'Ignoring all CSRs as too many recent pending CSRs seen'}
cases:
  - name: the limit is passed
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: '2024-03-05T11:58:00.000000000Z csr-a: Pending CSRs: 130; Max pending allowed: 106. Difference between pending CSRs and machines > 100. Ignoring all CSRs as too many recent pending CSRs seen'
    expect: found
  - name: an ordinary approval
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: '2024-03-05T11:58:00.000000000Z CSR csr-a approved'
    expect: clear
