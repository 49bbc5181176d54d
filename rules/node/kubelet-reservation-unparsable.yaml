id: kubelet-reservation-unparsable
title: The kubelet cannot parse the resources that are reserved for the system
component: node
severity: error
reach: node
explanation: >-
  An amount in systemReserved or kubeReserved is empty, or is not a quantity such as 500m or 1Gi.
  The kubelet exits at each start. The amounts come from a KubeletConfig, or from the node-sizing
  service at boot.
remediation: |
  On the node, over SSH or the console, read the amounts:
  $ cat /etc/node-sizing.env
  $ grep -A4 Reserved /etc/kubernetes/kubelet.conf
  Correct the amount and restart the kubelet. Then correct the KubeletConfig that it came from, or it returns.
signature:
  pattern: 'failed to parse quantity "[^"]*" for "[\w-]+" resource'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
only_if_failing: true
explains: [kubelet-setting-rejected]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to parse quantity %q for %q resource'}
cases:
  - name: a wrong unit
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to run Kubelet: failed to parse quantity \"1GB\" for \"memory\" resource: quantities must match the regular expression"
    expect: found
  - name: an unknown flag
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to parse kubelet flag: unknown flag: --a"
    expect: clear
