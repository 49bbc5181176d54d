id: csr-approval-turned-off
title: The approver is configured not to approve nodes' client CSRs
component: machine-approver
severity: warning
explanation: >-
  The machine-approver-config ConfigMap disables the approval of client certificates, so no new node
  joins until its request is approved by hand.
remediation: |
  Look at the setting:
  $ oc -n openshift-cluster-machine-approver get configmap machine-approver-config -o yaml
  Approve the requests with `oc adm certificate approve`, or remove nodeClientCert.disabled and restart the approver's pod.
signature:
  pattern: 'rejected as the flow is disabled'
  in: [{logs: openshift-cluster-machine-approver}]
sources:
  - {repo: openshift/cluster-machine-approver, release: release-4.22, file: pkg/controller/csr_check.go, text: 'rejected as the flow is disabled'}
cases:
  - name: it is disabled
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z csr-x2x4z: CSR rejected as the flow is disabled
    expect: found
  - name: it is approved
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller: |
        2024-03-05T11:58:00.000000000Z CSR csr-x2x4z approved
    expect: clear
