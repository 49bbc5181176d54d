id: kubelet-client-ca-unreadable
title: The kubelet does not start because it cannot load its client CA file
component: node
severity: error
explanation: >-
  The kubelet verifies the API server's requests with the CA bundle in /etc/kubernetes/kubelet-ca.crt.
  That file is missing, empty or damaged, so the kubelet exits and the node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, look at the file:
  $ openssl x509 -noout -subject -in /etc/kubernetes/kubelet-ca.crt
  Copy it from a working node of this cluster, and restart the kubelet.
signature:
  pattern: 'unable to load client CA file'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/dynamiccertificates/tlsconfig.go, text: 'unable to load client CA file'}
cases:
  - name: it is missing
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "command failed" err="failed to construct kubelet dependencies: unable to load client CA file /etc/kubernetes/kubelet-ca.crt: no such file or directory"
    expect: found
  - name: it is loaded
    files:
      nodes/worker-0/journal.log: |
        Mar 05 11:59:00 worker-0 kubenswrapper[2101]: "Loaded a new CA Bundle and Verifier" name="client-ca-bundle::/etc/kubernetes/kubelet-ca.crt"
    expect: clear
