id: kubelet-credential-provider-broken
title: The kubelet does not start because an image credential provider cannot be loaded
component: node
severity: error
explanation: >-
  The kubelet reads its image credential providers' configuration as it starts, and exits when that
  file or a plugin's binary is missing or invalid. The node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, compare the flags with the files:
  $ systemctl cat kubelet
  $ ls -lR /etc/kubernetes/credential-providers /usr/libexec/kubelet-image-credential-provider-plugins
  Restore the file or binary that the error names, and restart the kubelet.
signature:
  pattern: 'Failed to register CRI auth plugins'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go, text: 'Failed to register CRI auth plugins'}
cases:
  - name: the binary is missing
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Failed to register CRI auth plugins" err="plugin binary executable /usr/libexec/kubelet-image-credential-provider-plugins/ecr-credential-provider did not exist"
    expect: found
  - name: it is loaded
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Loaded credential provider config" file="ecr-credential-provider.yaml"
    expect: clear
