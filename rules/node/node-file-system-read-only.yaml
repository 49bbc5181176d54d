id: node-file-system-read-only
title: A node's own services cannot write, because its file system is read-only
component: node
severity: error
role: failure
explanation: >-
  The kubelet, CRI-O or rpm-ostree cannot write where it must. The kernel turns a file system
  read-only after disk errors, and a wrong mount option does the same.
remediation: |
  On the node, over SSH or the console, see how it is mounted, and what the kernel said:
  $ findmnt --target /var
  $ journalctl -b -k --grep='I/O error|XFS|EXT4-fs'
  Repair the disk or its storage path, or correct the mount, and reboot the node.
signature:
  pattern:
    - '(?:failed to run Kubelet|level=fatal).* /var/(?:lib|log)/\S+: read-only file system'
    - 'error running rpm-ostree .*: Read-only file system'
  in:
    - {unit: kubelet}
    - {unit: crio}
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
only_if_failing: true
explains: [kubelet-restart-loop, crio-not-running, os-update-failed]
explained_by: [node-disk-io-errors]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to run Kubelet'}
cases:
  - name: /var is read-only
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to run Kubelet: mkdir /var/lib/kubelet/pods: read-only file system"
    expect: found
  - name: a container's own volume
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 pod_workers.go:100] "Error syncing pod" err="mkdir /data/a: read-only file system"
    expect: clear
