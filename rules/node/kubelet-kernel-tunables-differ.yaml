id: kubelet-kernel-tunables-differ
title: The kubelet does not start because a kernel setting is not what it requires
component: node
severity: error
explanation: >-
  With protectKernelDefaults, the kubelet checks a few sysctls as it starts and does not change them.
  One has another value, so it exits and the node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, find where {{ hit.captures.setting }} is set:
  $ grep -r . /etc/sysctl.conf /etc/sysctl.d
  Give it the value that the message expects, and restart the kubelet. Then correct the MachineConfig or Tuned profile that set it.
signature:
  pattern: 'invalid kernel flag: (?<setting>[\w./-]+), expected value'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
split_by: hit.captures.setting
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/container_manager_linux.go, text: 'invalid kernel flag: %v, expected value'}
cases:
  - name: overcommit is off
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"
    expect: found
    says: 'where vm/overcommit_memory'
  - name: the kubelet sets it itself
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Updating kernel flag" flag="vm/overcommit_memory" expectedValue=1 actualValue=0
    expect: clear
