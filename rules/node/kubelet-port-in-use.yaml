id: kubelet-port-in-use
title: The kubelet cannot listen, because its port is already in use
component: node
severity: error
reach: node
explanation: >-
  Another process on the node holds the kubelet's port, such as a second kubelet or a host-network
  pod. The kubelet exits at each start.
remediation: |
  On the node, over SSH or the console, find the process:
  $ ss -tlpn
  Stop it, or move it to another port.
signature:
  pattern: 'Failed to listen and serve.*bind: address already in use'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/server/server.go, text: 'Failed to listen and serve'}
cases:
  - name: 10250 is taken
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 server.go:166] "Failed to listen and serve" err="listen tcp 0.0.0.0:10250: bind: address already in use"
    expect: found
  - name: a pod's port is taken
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 pod_workers.go:100] "Error syncing pod" err="listen tcp4 :80: bind: address already in use"
    expect: clear
