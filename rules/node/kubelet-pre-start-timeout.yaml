id: kubelet-pre-start-timeout
title: The kubelet's unit times out before the kubelet is run
component: node
severity: error
reach: node
explanation: >-
  A preparatory command of kubelet.service hangs until systemd gives up, so the kubelet never
  starts. In early 4.18 that command is a restorecon of all of /var/lib/kubelet, which walks into
  mounted volumes and waits for ever on a dead NFS mount.
remediation: |
  On {{ hit.node }}, over SSH or the console, see which command hangs and what is mounted:
  $ systemctl status kubelet
  $ findmnt -t nfs,nfs4
  Reboot the node, or unmount the dead volumes, and the kubelet starts.
signature:
  pattern: 'kubelet\.service: [Ss]tart-pre operation timed out'
  in: [{unit: kubelet}]
  cleared_by: 'Started Kubernetes Kubelet|Started kubelet|SyncLoop \(PLEG\)'
inputs:
  configs: {objects: MachineConfig, name: 01-*-kubelet}
bugs:
  - id: OCPBUGS-54384
    evidence: derived
    affects: {running: ">=4.18.0 <4.18.13"}
    fixed_in: [4.18.13, release-4.19]
    suspected_by: cluster.version.in_range("4.18") || cluster.target_version.in_range("4.18")
    confirmed_by: configs.exists(c, c.spec.config.systemd.units.exists(u, u.contents.matches(r'restorecon -rv /var/lib/kubelet/?\s')))
    to_confirm: Check that `systemctl cat kubelet` on the node runs restorecon on all of /var/lib/kubelet.
  - {id: OCPBUGS-50535, evidence: generic}
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/service.c, text: '%s operation timed out. Terminating'}
cases:
  - name: the unit relabels everything
    cluster: {version: 4.18.9}
    objects:
      - &machine_config
        kind: MachineConfig
        metadata: {name: 01-worker-kubelet}
        spec: {config: {systemd: {units: [{contents: "ExecStartPre=-/usr/sbin/restorecon -rv /var/lib/kubelet/ /usr/bin/kubensenter\n"}]}}}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: kubelet.service: start-pre operation timed out. Terminating.
    expect: found
    bugs: {OCPBUGS-54384: confirmed}
  - name: another unit times out
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a systemd[1]: backup.service: start-pre operation timed out. Terminating.
    expect: clear
  - name: the version is unknown
    objects: [*machine_config]
    files: *files
    expect: found
    bugs: {OCPBUGS-54384: related}
  - name: the unit was not collected
    cluster: {version: 4.18.9}
    files: *files
    expect: found
    bugs: {OCPBUGS-54384: suspected}
