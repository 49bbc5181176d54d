id: kubelet-reserved-cpus-invalid
title: The kubelet does not start because its reserved CPUs are not on the node
component: node
severity: error
explanation: >-
  reservedSystemCPUs must be a subset of the node's online CPUs. This node has fewer than the list
  names, so the kubelet exits and the node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, compare the two:
  $ cat /sys/devices/system/cpu/online
  $ grep reservedSystemCPUs /etc/kubernetes/kubelet.conf
  Correct the list in the PerformanceProfile or KubeletConfig, and on the node itself so that the kubelet can start and take the new config.
signature:
  pattern: 'reserved-cpus: [^\s"]+ is not a subset of online-cpus'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'reserved-cpus: %s is not a subset of online-cpus'}
cases:
  - name: a smaller machine
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "command failed" err="failed to run Kubelet: reserved-cpus: 0-1,32-33 is not a subset of online-cpus: 0-15"
    expect: found
  - name: they are reserved
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Option --reserved-cpus is specified, it will overwrite the cpu setting in KubeReserved and SystemReserved"
    expect: clear
