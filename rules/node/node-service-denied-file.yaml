id: node-service-denied-file
title: The kubelet or CRI-O is denied access to one of its own files
component: node
severity: error
role: class
reach: node
explanation: >-
  The service runs as root, and still gets permission denied on a file that it needs to start. That
  points to a wrong SELinux label, as on a file that was moved or restored, or to a network file
  system that maps root away.
remediation: |
  On the node, over SSH or the console, see the label, and any denial:
  $ ls -lZ {{ hit.captures.path }}
  $ ausearch -m avc -ts boot
  Restore the label with `restorecon`, and restart the service.
signature:
  pattern: '(?:"command failed" err=|failed to run Kubelet|level=fatal).* (?<path>/(?:etc|var|run)/[\w./-]+): permission denied'
  in: [{unit: kubelet}, {unit: crio}]
  unless: 'pod=|[Cc]ontainerID'
only_if_failing: true
explains: [kubelet-restart-loop, crio-not-running]
explained_by: [node-service-denied-by-selinux]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to run Kubelet'}
cases:
  - name: a restored certificate
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to run Kubelet: open /var/lib/kubelet/pki/kubelet-client-current.pem: permission denied"
    expect: found
  - name: a probe fails
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 prober.go:107] "Probe failed" output="open /var/run/a: permission denied"
    expect: clear
