id: static-pod-manifest-invalid
title: The kubelet cannot parse a static pod's manifest
component: node
severity: error
explanation: >-
  A file in /etc/kubernetes/manifests is not a valid pod: it is empty, was cut short or was edited
  badly. The kubelet skips it, so a static pod that it should define does not run.
remediation: |
  On the node, over SSH or the console, look at the manifests:
  $ ls -l /etc/kubernetes/manifests
  Move a stray file out of that folder. Restore a control-plane manifest from the newest revision under /etc/kubernetes/static-pod-resources.
signature:
  pattern: 'process manifest file.*couldn''t parse as pod\('
  in: [{unit: kubelet}]
  # The kubelet may read a manifest while it is being written. It lists the folder again every 20 seconds.
  at_least: 3
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/config/file.go, text: 'couldn''t parse as pod(%v), please check config file'}
cases:
  - name: an empty file
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd-pod.yaml: couldn't parse as pod(Object 'Kind' is missing in 'null'), please check config file"
        Mar 05 11:59:20 node-a kubenswrapper[7]: E0305 11:59:20.000000 7 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd-pod.yaml: couldn't parse as pod(Object 'Kind' is missing in 'null'), please check config file"
        Mar 05 11:59:40 node-a kubenswrapper[7]: E0305 11:59:40.000000 7 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd-pod.yaml: couldn't parse as pod(Object 'Kind' is missing in 'null'), please check config file"
    expect: found
  - name: a worker has no such folder
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 file_linux.go:61] "Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"
    expect: clear
  - name: it is read once while it is written
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd-pod.yaml: couldn't parse as pod(Object 'Kind' is missing in 'null'), please check config file"
    expect: clear
