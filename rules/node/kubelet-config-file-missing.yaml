id: kubelet-config-file-missing
title: The kubelet's configuration file is missing or empty
component: node
severity: error
reach: node
explanation: >-
  The kubelet cannot start without its configuration file, /etc/kubernetes/kubelet.conf, and finds
  it missing or empty. The machine-config daemon's write was cut short, or the file was removed.
remediation: |
  On the node, over SSH or the console, look at the file, and at free space:
  $ ls -l /etc/kubernetes/kubelet.conf
  $ df -h /etc
  Copy the file from another node of the same pool, and restart the kubelet.
signature:
  pattern:
    - 'kubelet config file "[^"]+" was empty'
    - 'failed to read kubelet config file "[^"]+".*no such file or directory'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubeletconfig/configfiles/configfiles.go, text: 'kubelet config file %q was empty'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubeletconfig/configfiles/configfiles.go, text: 'failed to read kubelet config file %q'}
cases:
  - name: it is empty
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to load kubelet config file, error: kubelet config file \"/etc/kubernetes/kubelet.conf\" was empty"
    expect: found
  - name: it does not parse
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to load kubelet config file, error: failed to decode: yaml: line 3"
    expect: clear
