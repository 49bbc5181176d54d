id: kubelet-bootstrap-kubeconfig-unreadable
title: The kubelet does not start because it has no usable kubeconfig
component: node
severity: error
explanation: >-
  A kubelet without a valid client certificate falls back to the bootstrap kubeconfig in
  /etc/kubernetes/kubeconfig. That file is missing or damaged too, so the kubelet exits and cannot ask
  to join.
remediation: |
  On {{ hit.node }}, over SSH or the console, look at both files:
  $ ls -l /etc/kubernetes/kubeconfig /var/lib/kubelet/kubeconfig
  Copy /etc/kubernetes/kubeconfig from a working node of the same pool, restart the kubelet, and approve its CSRs.
signature:
  pattern: 'unable to load bootstrap kubeconfig'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/certificate/bootstrap/bootstrap.go, text: 'unable to load bootstrap kubeconfig'}
cases:
  - name: it is empty
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: invalid configuration: no configuration has been provided"
    expect: found
  - name: it is used
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Use the bootstrap credentials to request a cert, and set kubeconfig to point to the certificate dir"
    expect: clear
