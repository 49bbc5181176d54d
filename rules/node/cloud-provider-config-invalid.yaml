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
recovered_when: hit.kind == "Pod" && hit.count == 1 && hit.object() != null && hit.ready() && hit.object().condition("Ready").lastTransitionTime > hit.last_seen
explained_by: [aws-cloud-config-missing, cloud-credentials-rejected, cloud-permission-denied]
explains: [kubelet-restart-loop, node-not-ready, node-lost-in-reboot]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/cloud-provider/plugins.go, text: 'could not init cloud provider'}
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
  - name: one start came before the API was up
    objects:
      - {kind: Pod, metadata: {name: ccm-1, namespace: openshift-cloud-controller-manager}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:57:00Z"}]}}
    logs:
      openshift-cloud-controller-manager/ccm-1/cloud-controller-manager/previous: |
        2024-03-05T11:55:00.000000000Z could not init cloud provider "azure": dial tcp 192.0.2.1:6443: connect: connection refused
    expect: clear
