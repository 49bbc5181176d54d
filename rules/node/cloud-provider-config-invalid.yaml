id: cloud-provider-config-invalid
title: The cloud provider cannot be initialized from its config
component: node
severity: error
role: failure
explanation: >-
  The kubelet and the controller manager load the cloud provider's configuration as they start, and
  exit when that fails. The error after the provider's name says which line or credential it could
  not use.
remediation: |
  Compare the config with the error:
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Correct it there. A node whose kubelet is down also needs /etc/kubernetes/cloud.conf corrected by hand.
signature:
  pattern: 'could not init cloud provider "\w+"'
  in: [{unit: kubelet}, {logs: openshift-kube-controller-manager}, {logs: openshift-cloud-controller-manager}, {operator: kube-controller-manager}]
explained_by: [aws-cloud-config-missing, cloud-credentials-rejected, cloud-permission-denied]
explains: [kubelet-restart-loop, node-not-ready, node-lost-in-reboot]
cases:
  - name: the file cannot be parsed
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        2024-03-05T11:59:10.000000000Z F0305 11:59:10.1 1 controllermanager.go:244] could not init cloud provider "vsphere": 3:10: expected section header
    expect: found
  - name: no provider is set
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 core.go:91] no cloud provider specified
    expect: clear
