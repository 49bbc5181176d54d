id: kubelet-reserved-memory-mismatch
title: The kubelet does not start because its memory reservations do not add up
component: node
severity: error
explanation: >-
  With the static memory manager, reservedMemory over all NUMA nodes must equal the sum of the system
  and kube reservations and the hard eviction threshold. It does not, so the kubelet exits and the
  node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, read the four settings:
  $ cat /etc/kubernetes/kubelet.conf
  Make them add up in the KubeletConfig or PerformanceProfile, and on the node itself so that the kubelet can start and take the new config.
signature:
  pattern: 'is not equal to the value "[\w.-]+" determined by Node Allocatable feature'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/memorymanager/memory_manager.go, text: 'is not equal to the value %q determined by Node Allocatable feature'}
cases:
  - name: systemReserved was raised
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "command failed" err="failed to run Kubelet: the total amount "1100Mi" of type "memory" is not equal to the value "3Gi" determined by Node Allocatable feature"
    expect: found
  - name: the manager starts
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Starting memorymanager" policy="Static"
    expect: clear
